import { serialize } from "node:v8";
import vm from "node:vm";
import type { Limits } from "../../core/sites/site.ts";
import { MOST_WEIGHT } from "../../core/weight.ts";
import { ANSWER_FILE, describeThrown, type Outcome } from "../outcome.ts";
import type { StatelessAnswer } from "../stateless.ts";
import { type AnswerFunction, callInGroups, findGroups } from "./currying.ts";
import { createFunctionRealm } from "./function-host.ts";
import type { Realm } from "./realm.ts";

const FLOOD = Symbol("flood");
const MAX_LOG_LENGTH = 65_536;

function asAnswer(defined: unknown): AnswerFunction {
  if (typeof defined !== "function") throw new TypeError("the last statement must yield or declare a function");
  return defined as AnswerFunction;
}

/** A function answer in a realm of its own. */
export class FunctionSession {
  realm: Realm;
  groups: number[] | undefined;
  /** The start of what the last call logged. */
  log = "";
  private readonly script: string;
  private readonly limits: Limits;
  private answer: AnswerFunction | undefined;
  private stateless: StatelessAnswer | undefined;
  private printed = 0;

  constructor(script: string, limits: Limits) {
    this.script = script;
    this.limits = limits;
    this.realm = this.createRealm();
  }

  private createRealm(): Realm {
    return createFunctionRealm((text) => {
      if (this.printed < MAX_LOG_LENGTH) this.log += `${text}\n`;
      this.printed += text.length + 1;
      if (this.printed > this.limits.outputKb * 1024) throw FLOOD;
    });
  }

  private callAsDefinedBy(define: () => unknown, forget: () => void, args: unknown[]): unknown {
    this.printed = 0;
    this.log = "";
    this.answer ??= asAnswer(define());
    const result = callInGroups(this.answer, this.realm.adopt(args), this.groups ?? []);
    if (typeof result !== "function" || this.groups || args.length < 2) return result;
    // It is curried. Finding out how has side effects, so the real call starts again.
    this.groups = findGroups(this.answer, () => this.realm.adopt(args));
    this.answer = undefined;
    forget();
    return this.callAsDefinedBy(define, forget, args);
  }

  private readonly runScript = (): unknown =>
    new vm.Script(this.script, { filename: ANSWER_FILE }).runInContext(this.realm.global, { displayErrors: false });

  private readonly renewRealm = (): void => {
    this.realm = this.createRealm();
  };

  /** The function is defined once, and remembers its earlier calls. */
  call(args: unknown[]): unknown {
    return this.callAsDefinedBy(this.runScript, this.renewRealm, args);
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
    try {
      const bytes = serialize(value);
      if (bytes.length <= MOST_WEIGHT) return { kind: "returned", value: bytes };
      return { kind: "threw", error: { message: "the result is too large to compare" } };
    } catch {
      const kind = typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
      return { kind: "threw", error: { message: `the result (${kind}) is not plain data, so it cannot be compared` } };
    }
  }

  outcomeOf(args: unknown[]): Outcome {
    return this.settle(() => this.call(args));
  }

  /** For a script from `statelessForm`. A call that leaves anything behind is unmodelled. */
  statelessOutcomeOf(args: unknown[]): Outcome {
    this.stateless ??= this.runScript() as StatelessAnswer;
    const [answer, forget] = this.stateless;
    const outcome = this.settle(() => this.callAsDefinedBy(() => answer, forget, args));
    return forget() ? outcome : { kind: "unmodelled" };
  }

  /** Defines the function again, with its globals gone. A patch to a built-in stays, so the caller must look for one. */
  firstOutcomeOf(args: unknown[]): Outcome {
    const { realm } = this;
    const forget = (): void => realm.forgetRuns();
    this.answer = undefined;
    const outcome = this.settle(() => this.callAsDefinedBy(() => realm.evaluate(this.script), forget, args));
    forget();
    return outcome;
  }
}
