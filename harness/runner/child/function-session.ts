import { serialize } from "node:v8";
import vm from "node:vm";
import type { Terms } from "../../core/terms.ts";
import { MOST_WEIGHT } from "../../core/weight.ts";
import { ANSWER_FILE, describeThrown, type Outcome } from "../outcome.ts";
import type { StatelessAnswer } from "../stateless.ts";
import { Caller, type Home } from "./caller.ts";
import { createFunctionRealm } from "./function-host.ts";
import type { Realm } from "./realm.ts";

const FLOOD = Symbol("flood");
const MAX_LOG_LENGTH = 65_536;

/** A function answer in a realm of its own. */
export class FunctionSession {
  realm: Realm;
  readonly caller: Caller;
  /** The start of what the last call logged. */
  log = "";
  private readonly script: string;
  private readonly mostPrinted: number;
  private stateless: StatelessAnswer | undefined;
  private printed = 0;

  constructor(script: string, terms: Terms) {
    this.script = script;
    this.mostPrinted = terms.limits.outputKb * 1024;
    this.caller = new Caller(terms);
    this.realm = this.createRealm();
  }

  private createRealm(): Realm {
    return createFunctionRealm((text, isStandardOutput) => {
      if (this.printed < MAX_LOG_LENGTH) this.log += text;
      this.printed += text.length;
      if (this.printed > this.mostPrinted) throw FLOOD;
      if (isStandardOutput) this.caller.print(text);
    });
  }

  private callIn(home: Home, args: unknown[]): unknown {
    return this.caller.call(home, () => {
      [this.printed, this.log] = [0, ""];
      return this.realm.adopt(args);
    });
  }

  private readonly lasting: Home = {
    define: () =>
      new vm.Script(this.script, { filename: ANSWER_FILE }).runInContext(this.realm.global, { displayErrors: false }),
    forget: () => {
      this.realm = this.createRealm();
    },
  };

  /** The function is defined once, and remembers its earlier calls. */
  call(args: unknown[]): unknown {
    return this.callIn(this.lasting, args);
  }

  /** The returned value comes serialised, because a later call may change it. */
  private settle(call: () => unknown): Outcome {
    let value: unknown;
    try {
      value = call();
      this.realm.runPendingPromises();
    } catch (thrown) {
      if (thrown === FLOOD) return { kind: "stopped", reason: "output" };
      return { kind: "threw", error: describeThrown(thrown, this.script) };
    }
    const { thrown } = this.caller;
    if (thrown?.value === FLOOD) return { kind: "stopped", reason: "output" };
    try {
      const bytes = serialize(value);
      if (bytes.length <= MOST_WEIGHT)
        return { kind: "returned", value: bytes, ...(thrown && { error: describeThrown(thrown.value, this.script) }) };
      return { kind: "threw", error: { message: "the result is too large to compare" } };
    } catch {
      const kind = typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
      return { kind: "threw", error: { message: `the result (${kind}) is not plain data, so it cannot be compared` } };
    }
  }

  outcomeOf(args: unknown[]): Outcome {
    return this.settle(() => this.call(args));
  }

  /** For a script from `statelessForm`. A call that leaves anything behind, or that may have read it, is unmodelled. */
  statelessOutcomeOf(args: unknown[]): Outcome {
    this.stateless ??= this.lasting.define() as StatelessAnswer;
    const [answer, forget] = this.stateless;
    const outcome = this.settle(() => this.callIn({ define: () => answer, forget }, args));
    return forget() && !this.caller.thrown ? outcome : { kind: "unmodelled" };
  }

  /** Defines the function again, with its globals gone. A patch to a built-in stays, so the caller must look for one. */
  firstOutcomeOf(args: unknown[]): Outcome {
    const { realm } = this;
    const forget = (): void => realm.forgetRuns();
    this.caller.undefine();
    const outcome = this.settle(() => this.callIn({ define: () => realm.evaluate(this.script), forget }, args));
    forget();
    return outcome;
  }
}
