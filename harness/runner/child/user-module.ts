import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compileFunction } from "node:vm";
import type * as FastCheck from "fast-check";
import type { UserModule } from "../../core/terms.ts";

/** Runs a bundled module of the workspace, with any further names in scope, and returns its default export. */
export function loadUserFunction<Loaded>({ path, script }: UserModule, scope: object = {}): Loaded {
  // A workspace needs no node_modules, so `fast-check` is ours.
  const require = createRequire(import.meta.url);
  let exported: unknown;
  const provide = (value: unknown): void => {
    exported = value;
  };
  compileFunction(`"use strict";${script}`, ["require", "provide", ...Object.keys(scope)], { filename: resolve(path) })(
    require,
    provide,
    ...Object.values(scope),
  );
  if (typeof exported !== "function") throw new Error("its default export is not a function");
  return exported as Loaded;
}

export function loadFastCheck(): typeof FastCheck {
  return createRequire(import.meta.url)("fast-check") as typeof FastCheck;
}
