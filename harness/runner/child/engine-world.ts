import vm from "node:vm";
import { ANSWER_FILE } from "../outcome.ts";

/** A JavaScript world with only the language's globals, which shares this one's queue of promise jobs. */
export interface World {
  /** For scripts that yield a primitive or a function. */
  evaluate(source: string): unknown;
  runAnswer(code: string): void;
}

declare const ShadowRealm: new () => { evaluate(source: string): unknown };

function contextWorld(): World {
  // A contextified global makes loops over implicit globals a thousand times slower, but older engines have no other.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
  return {
    evaluate: (source) => vm.runInContext(source, context),
    runAnswer: (code) => void vm.runInContext(code, context, { filename: ANSWER_FILE }),
  };
}

// An error cannot leave a ShadowRealm, so its text does.
const RUN_GUARDED = `(code, fail) => {
  try { (0, eval)(code) } catch (thrown) { fail(String(thrown), thrown?.stack && String(thrown.stack)) }
}`;
type RunGuarded = (code: string, fail: (text: string, stack: unknown) => void) => void;

let languageGlobals: string | undefined;

function shadowWorld(): World {
  languageGlobals ??= vm.runInNewContext("JSON.stringify(Object.getOwnPropertyNames(this))") as string;
  const realm = new ShadowRealm();
  realm.evaluate(`{
    const kept = new Set(${languageGlobals});
    for (const name of Object.getOwnPropertyNames(this)) if (!kept.has(name)) delete this[name];
  }`);
  const runGuarded = realm.evaluate(RUN_GUARDED) as RunGuarded;
  return {
    evaluate: (source) => realm.evaluate(source),
    runAnswer(code) {
      let thrown: object | undefined;
      runGuarded(`${code}\n//# sourceURL=${ANSWER_FILE}`, (text, stack) => {
        thrown = { toString: () => text, stack };
      });
      if (thrown) throw thrown;
    },
  };
}

/** The kind in which this engine's globals are fast. In Bun every kind of `vm` context is slow. */
export function createWorld(): World {
  return "Bun" in globalThis && "ShadowRealm" in globalThis ? shadowWorld() : contextWorld();
}
