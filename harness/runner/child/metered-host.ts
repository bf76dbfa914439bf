import type { Input } from "../../core/case.ts";
import { type Form, UNFIT } from "../../core/conventions/convention.ts";
import { give, PLAIN, read, runTerms } from "../../core/conventions/form.ts";
import { SITES } from "../../core/sites/index.ts";
import type { Terms } from "../../core/terms.ts";
import { hashOf } from "../../hunt/seen.ts";
import { FAILED, type Host, type Loaded } from "../../metering/host.ts";
import { HOOK_NAMES, type Hooks } from "../../metering/instrument.ts";
import type { Outcome } from "../outcome.ts";
import { Caller } from "./caller.ts";
import { chance } from "./chance.ts";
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
  private readonly form: Form;
  /** Of the function that ran last, which gets what is printed. */
  private caller: Caller | undefined;
  private model: NodeModel | D8Model | undefined;
  private realm!: Realm;
  private evaluate!: (source: string) => CompiledProgram;
  private seal!: TamperSeal;
  private hooks: Hooks | undefined;
  toleratesErrors = false;
  readonly runsFunctions: boolean;

  /** With `isLenient`, a program may end with an error wherever the site allows that. */
  constructor(terms: Terms, isLenient: boolean, form: Form = PLAIN) {
    this.terms = runTerms(terms, form);
    this.form = form;
    this.runsFunctions = this.terms.io === "function";
    this.toleratesErrors = isLenient && !SITES[terms.site].failsOnExitStatus;
    this.renew();
  }

  private renew(): void {
    const { io, limits, channel } = this.terms;
    this.model = io === "function" ? undefined : io === "stdin" ? new NodeModel(limits, channel) : new D8Model(limits);
    this.realm = this.model?.realm ?? createFunctionRealm((text, isOutput) => isOutput && this.caller?.print(text));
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
    if (outcome.kind !== "exited") return FAILED;
    if (this.terms.channel === "ending") return outcome.status !== 0;
    return outcome.status === 0 || this.toleratesErrors ? outcome.stdout : FAILED;
  }

  private loadFunction(define: CompiledProgram): Loaded {
    const { realm } = this;
    const caller = new Caller(this.terms);
    const home = { define, forget: () => realm.forgetRuns() };
    const loaded: Loaded = {
      reset() {
        home.forget();
        caller.undefine();
      },
      run: (input: Input) => {
        this.caller = caller;
        try {
          const result = caller.call(home, () => realm.adopt(input as unknown[]));
          return caller.thrown && this.terms.channel !== "ending" && !this.toleratesErrors ? FAILED : result;
        } catch {
          return FAILED;
        } finally {
          loaded.lastCall = { given: input as unknown[], left: caller.args };
        }
      },
    };
    return loaded;
  }

  /** For a random challenge, each run gets the numbers that its seed or its input stands for, so two codes can be compared. */
  private inForm(loaded: Loaded): Loaded {
    const { form, terms } = this;
    const { run } = loaded;
    if (form.length === 0 && terms.challenge !== "random") return loaded;
    loaded.run = (input, seed) => {
      if (terms.challenge === "random") {
        chance.seed(seed ?? hashOf(input) % 2 ** 31);
        chance.beginRun();
      }
      const result = run(give(form, input));
      try {
        const value = result === FAILED ? result : read(form, result);
        return value === UNFIT ? FAILED : value;
      } catch {
        // The result is circular, or otherwise no data.
        return FAILED;
      }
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
    if (!model) return this.inForm(this.loadFunction(program));
    return this.inForm({
      reset() {},
      run: (input: Input) => this.outputOf(model.execute(program, "", input as string & unknown[])),
    });
  }
}
