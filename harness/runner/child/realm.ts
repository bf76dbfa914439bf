import vm from "node:vm";
import { chance } from "./chance.ts";

const DRAIN = new vm.Script("");
const WATCH_CHANCE = new vm.Script("next => { Math.random = { random: () => next() }.random }");
const CLEAR_REGEXP_STATICS = new vm.Script('(test => () => test(""))(/(?:)/.exec.bind(/(?:)/))');

// Written with literals and loops only, because the answer may have replaced any method by the time it runs.
const ADOPT =
  new vm.Script(`((isArray, { keys, defineProperty, prototype }, Map, Set, Date, tag = prototype.toString) =>
  function adopt(value) {
    if (typeof value !== "object" || value === null) return value;
    if (isArray(value)) {
      const copy = [];
      for (let index = 0; index < value.length; index++) copy[index] = adopt(value[index]);
      return copy;
    }
    const kind = tag.call(value);
    if (kind === "[object Map]") return new Map(adopt([...value]));
    if (kind === "[object Set]") return new Set(adopt([...value]));
    if (kind === "[object Date]") return new Date(value.getTime());
    if (kind !== "[object Object]") return value.slice ? value.slice() : value;
    const copy = {}, names = keys(value);
    for (let index = 0; index < names.length; index++) {
      const item = adopt(value[names[index]]);
      defineProperty(copy, names[index], { value: item, writable: true, enumerable: true, configurable: true });
    }
    return copy;
  })(Array.isArray, Object, Map, Set, Date)`);

/** A JavaScript world of its own, with its own globals and built-ins. */
export class Realm {
  // A contextified global makes loops over implicit globals a thousand times slower.
  readonly global = vm.createContext(vm.constants.DONT_CONTEXTIFY, { microtaskMode: "afterEvaluate" });
  /** Copies a value into this realm, so that the answer may change it, and patched prototypes apply to it. */
  readonly adopt = ADOPT.runInContext(this.global) as <Value>(value: Value) => Value;
  /** Unlike a script, the same text can be evaluated twice even if it declares a constant. */
  readonly evaluate = this.global.eval as (source: string) => unknown;
  private readonly clearRegExpStatics = CLEAR_REGEXP_STATICS.runInContext(this.global) as () => void;

  constructor() {
    WATCH_CHANCE.runInContext(this.global)(chance.next);
  }

  define(name: string, value: unknown): void {
    Object.defineProperty(this.global, name, { value, writable: true, configurable: true });
  }

  /** Defines a global that is made when first read, and that the answer may overwrite. */
  defineLazily(name: string, make: () => unknown): void {
    Object.defineProperty(this.global, name, {
      get: make,
      set: (value) => this.define(name, value),
      configurable: true,
    });
  }

  /** Removes the globals that answers have created; ours and the built-ins are not enumerable. */
  clearGlobals(): void {
    for (const name of Object.keys(this.global)) Reflect.deleteProperty(this.global, name);
  }

  forgetRuns(): void {
    this.clearGlobals();
    this.clearRegExpStatics();
  }

  runPendingPromises(): void {
    DRAIN.runInContext(this.global);
  }
}

const bare = new Realm().global;

/** The globals that Node adds to the language's own. */
export const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).filter((name) => !(name in bare));
