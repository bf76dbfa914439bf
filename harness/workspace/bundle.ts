import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type BuildFailure, type BuildOptions, build, type Plugin, stop } from "esbuild";
import { UserError } from "../core/error.ts";
import type { UserModule } from "../core/terms.ts";
import { readText } from "./files.ts";

const ENTRY_NAME = "golf-entry";

/** Users' sources are decoded like every other workspace file, so UTF-16 and CRLF change nothing. */
const decodeSources: Plugin = {
  name: "decode-sources",
  setup(bundler) {
    bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, ({ path }) => ({ contents: readText("", path), loader: "default" }));
  },
};

function describeFailure(path: string, failure: BuildFailure): string {
  const error = failure.errors?.[0];
  if (!error) return `${path}: ${failure.message}`;
  if (error.detail instanceof UserError) return error.detail.message;
  const { location } = error;
  if (location && !location.file.endsWith(ENTRY_NAME)) {
    return `${location.file}:${location.line}:${location.column + 1}: ${error.text}`;
  }
  return `${path}: ${error.text.includes('"default"') ? "has no default export" : error.text}`;
}

/** Bundles a module, without types, into one CommonJS script. `use` is code that sees its default export as `main`. */
export async function bundle(root: string, path: string, use: string, options: BuildOptions = {}): Promise<string> {
  try {
    const { outputFiles } = await build({
      stdin: {
        contents: `import main from ${JSON.stringify(resolve(root, path))};${use}`,
        resolveDir: root,
        sourcefile: ENTRY_NAME,
      },
      absWorkingDir: resolve(root),
      bundle: true,
      format: "cjs",
      platform: "node",
      target: "es2023",
      charset: "utf8",
      legalComments: "none",
      external: ["fast-check"],
      tsconfigRaw: {},
      logLevel: "silent",
      plugins: [decodeSources],
      ...options,
      write: false,
    });
    return outputFiles?.[0]?.text ?? "";
  } catch (failure) {
    throw new UserError(describeFailure(path, failure as BuildFailure));
  }
}

/** esbuild signals its helper process and does not wait for it. This is ample time for that to end. */
const STOPPING_MS = 30;

export async function stopBundler(): Promise<void> {
  await stop();
  await sleep(STOPPING_MS);
}

export async function bundleModule(root: string, path: string | undefined): Promise<UserModule | undefined> {
  return path === undefined ? undefined : { path, script: await bundle(root, path, "provide(main)") };
}
