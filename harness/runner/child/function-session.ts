import { serialize } from "node:v8";
import vm from "node:vm";
import type { Limits } from "../../core/sites/site.ts";
import { ANSWER_FILE, describeThrown, type Outcome } from "../outcome.ts";
import { type AnswerFunction, callInGroups, findGroups } from "./currying.ts";
import { createFunctionRealm } from "./function-host.ts";
import type { Realm } from "./realm.ts";

const FLOOD = Symbol("flood");
const MAX_LOG_LENGTH = 65_536;

/** A function answer, defined once in a fresh realm and then called any number of times. */
export class FunctionSession {
  private readonly script: string;
  private readonly limits: Limits;
  private loaded: { realm: Realm; answer: AnswerFunction } | undefined;
  private printed = 0;
  groups: number[] | undefined;
  /** The start of what the last call logged. */
  log = "";

  constructor(script: string, limits: Limits) {
    this.script = script;
    this.limits = limits;
  }

  private load(): { realm: Realm; answer: AnswerFunction } {
    const realm = createFunctionRealm((text) => {
      if (this.printed < MAX_LOG_LENGTH) this.log += `${text}\n`;
      this.printed += text.length + 1;
      if (this.printed > this.limits.outputKb * 1024) throw FLOOD;
    });
    const answer: unknown = new vm.Script(this.script, { filename: ANSWER_FILE }).runInContext(realm.global, {
      displayErrors: false,
    });
    if (typeof answer !== "function") throw new TypeError("the last statement must yield or declare a function");
    return { realm, answer: answer as AnswerFunction };
  }

  call(args: unknown[]): unknown {
    this.printed = 0;
    this.log = "";
    this.loaded ??= this.load();
    const { realm, answer } = this.loaded;
    const result = callInGroups(answer, realm.adopt(args), this.groups ?? []);
    if (typeof result !== "function" || this.groups || args.length < 2) return result;
    // It is curried. Finding out how has side effects, so the real call is made in a new realm.
    this.groups = findGroups(answer, () => realm.adopt(args));
    this.loaded = undefined;
    return this.call(args);
  }

  /** The returned value comes serialised, because a later call may change it. */
  outcomeOf(args: unknown[]): Outcome {
    let value: unknown;
    try {
      value = this.call(args);
      this.loaded?.realm.runPendingPromises();
    } catch (thrown) {
      if (thrown === FLOOD) return { kind: "stopped", reason: "output" };
      return { kind: "threw", error: describeThrown(thrown, this.script) };
    }
    try {
      return { kind: "returned", value: serialize(value) };
    } catch {
      const kind = typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
      return { kind: "threw", error: { message: `the result (${kind}) is not plain data, so it cannot be compared` } };
    }
  }
}
