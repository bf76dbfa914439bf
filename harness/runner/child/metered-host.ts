import type { Input } from "../../core/case.ts";
import { SITES } from "../../core/sites/index.ts";
import type { Terms } from "../../core/terms.ts";
import { FAILED, type Host, type Loaded } from "../../metering/host.ts";
import { HOOK_NAMES, type Hooks } from "../../metering/instrument.ts";
import type { Outcome } from "../outcome.ts";
import { type AnswerFunction, callInGroups, findGroups } from "./currying.ts";
import { D8Model } from "./d8-model.ts";
import { createFunctionRealm } from "./function-host.ts";
import { type CompiledProgram, NodeModel } from "./node-model.ts";
import type { Realm } from "./realm.ts";
import { sealRealm } from "./realm-seal.ts";
import type { TamperSeal } from "./tamper.ts";

// A step counter cannot see into a built-in, so those that can be asked for a huge result check its size first.
// They check it afterwards too: a list that holds its own text doubles each time that it is joined.
const GUARD_BUILT_INS = `check => {
  Error.stackTraceLimit = 0;
  const guard = (owner, names, sizeOf) => names.split(" ").forEach((name) => {
    const original = owner[name];
    owner[name] = function (...args) { return check(sizeOf(this, args[0])), check(Reflect.apply(original, this, args)) };
  });
  guard(Array.prototype, "join fill concat reverse sort includes indexOf flat map some every filter find reduce", (list) => list);
  guard(String.prototype, "split replace replaceAll", (text) => text);
  guard(String.prototype, "repeat", (text, count) => ({ length: text.length * count }));
  guard(String.prototype, "padStart padEnd", (_, length) => ({ length }));
  guard(Array, "from", (_, source) => source);
}`;

/** `Buffer(n)` allocates n bytes, and a blind edit can make n anything. */
function guardedBuffer(check: (value: unknown) => unknown): typeof Buffer {
  return new Proxy(Buffer, {
    apply(_, __, [source, ...rest]) {
      check(typeof source === "number" ? { length: source } : source);
      return typeof source === "number" ? Buffer.alloc(source) : Buffer.from(source, ...rest);
    },
  });
}

export class MeteredHost implements Host {
  private readonly terms: Terms;
  private model: NodeModel | D8Model | undefined;
  private realm!: Realm;
  private evaluate!: (source: string) => CompiledProgram;
  private seal!: TamperSeal;
  private hooks: Hooks | undefined;
  toleratesErrors = false;

  /** With `isLenient`, a program may end with an error wherever the site allows that. */
  constructor(terms: Terms, isLenient: boolean) {
    this.terms = terms;
    this.toleratesErrors = isLenient && !SITES[terms.site].failsOnExitStatus;
    this.renew();
  }

  private renew(): void {
    const { io, limits } = this.terms;
    this.model = io === "function" ? undefined : io === "stdin" ? new NodeModel(limits) : new D8Model(limits);
    this.realm = this.model?.realm ?? createFunctionRealm(() => {});
    this.evaluate = this.realm.evaluate as (source: string) => CompiledProgram;
    const check = (value: unknown): unknown => (this.hooks ? this.hooks.size(value) : value);
    this.evaluate(GUARD_BUILT_INS)(check);
    if (io !== "args") this.realm.define("Buffer", guardedBuffer(check));
    if (io === "args") this.realm.define("arguments", undefined);
    this.seal = sealRealm(this.realm);
  }

  repair(): void {
    this.realm.clearGlobals();
    if (this.terms.io === "args") this.realm.define("arguments", undefined);
    if (this.seal.isBroken) this.renew();
  }

  private outputOf(outcome: Outcome): unknown {
    return outcome.kind === "exited" && (outcome.status === 0 || this.toleratesErrors) ? outcome.stdout : FAILED;
  }

  private loadFunction(define: CompiledProgram): Loaded {
    const { realm } = this;
    let answer: AnswerFunction | undefined;
    let groups: number[] = [];
    const call = (input: unknown[]): unknown => {
      answer ??= define() as AnswerFunction;
      loaded.lastArguments = realm.adopt(input);
      const result = callInGroups(answer, loaded.lastArguments, groups);
      if (typeof result !== "function" || groups.length > 0 || input.length < 2) return result;
      groups = findGroups(answer, () => realm.adopt(input));
      if (groups.length === 0) return FAILED;
      loaded.reset();
      return call(input);
    };
    const loaded: Loaded = {
      reset() {
        realm.forgetRuns();
        answer = undefined;
      },
      run(input: Input) {
        try {
          return call(input as unknown[]);
        } catch {
          return FAILED;
        }
      },
    };
    return loaded;
  }

  load(source: string, hooks: Hooks): Loaded | undefined {
    const { model } = this;
    const parameters = model instanceof NodeModel ? ",exports,require,module,__filename,__dirname" : "";
    // In parentheses, a function is compiled at once, not twice. An arrow leaves `arguments` to the global.
    const wrapped =
      model instanceof D8Model
        ? `(${HOOK_NAMES})=>{${source}\n}`
        : `(function(${HOOK_NAMES}${parameters}){${source}\n})`;
    let compiled: CompiledProgram;
    try {
      compiled = this.evaluate(wrapped);
    } catch {
      return undefined;
    }
    const program: CompiledProgram = (...args) => compiled(hooks.step, hooks.size, hooks.code, hooks.probe, ...args);
    this.hooks = hooks;
    if (!model) return this.loadFunction(program);
    return {
      reset() {},
      run: (input: Input) => this.outputOf(model.execute(program, "", input as string & unknown[])),
    };
  }
}
