import type { Terms } from "../../core/terms.ts";
import { TermCounter } from "../term-counter.ts";
import { type AnswerFunction, callInGroups, findGroups } from "./currying.ts";

/** Where an answer lives. */
export interface Home {
  /** Runs the answer's script, and gives what that yields. */
  define(): unknown;
  /** Takes away what calls have left. */
  forget(): void;
}

/** Thrown through an endless answer once it has printed enough. */
const ENOUGH = Symbol("enough");

function firstOf(iterator: unknown, count: number): unknown[] {
  const terms: unknown[] = [];
  if (typeof (iterator as Iterator<unknown> | undefined)?.next !== "function")
    throw new TypeError("the result is not a generator");
  while (terms.length < count) {
    const { done, value } = (iterator as Iterator<unknown>).next();
    if (done) break;
    // A generator may go on to change what it has yielded.
    terms.push(typeof value === "object" ? structuredClone(value) : value);
  }
  return terms;
}

/** Calls a function answer as it is curried, and takes its result from wherever it leaves that. */
export class Caller {
  /** Found on the first call with several arguments, and then held to. */
  groups: number[] | undefined;
  /** As the last call left them. */
  args: unknown[] = [];
  /** What the last call threw, where its channel lets it. */
  thrown: { value: unknown } | undefined;
  private readonly channel: NonNullable<Terms["channel"]>;
  private answer: AnswerFunction | undefined;
  private printed = "";
  private counter: TermCounter | undefined;

  constructor({ channel = "returned", groups }: Pick<Terms, "channel" | "groups">) {
    this.channel = channel;
    this.groups = groups;
  }

  /** The next call defines the answer again. */
  undefine(): void {
    this.answer = undefined;
  }

  /** Takes what the answer writes to standard output. */
  print(text: string): void {
    if (!this.counter && this.channel !== "printed") return;
    this.printed += this.counter ? this.counter.take(text) : text;
    if (this.counter?.isFull) throw ENOUGH;
  }

  private defined(home: Home): AnswerFunction {
    const answer = this.answer ?? home.define();
    if (typeof answer !== "function") throw new TypeError("the last statement must yield or declare a function");
    this.answer = answer as AnswerFunction;
    return this.answer;
  }

  private returned(home: Home, makeArgs: () => unknown[]): unknown {
    const answer = this.defined(home);
    this.printed = "";
    this.args = makeArgs();
    const count = this.args.length;
    const result = callInGroups(answer, this.args, this.groups ?? []);
    if (this.groups || count < 2) return result;
    this.groups = typeof result === "function" ? findGroups(answer, makeArgs) : [];
    if (this.groups.length === 0) return result;
    // Finding out how it is curried has side effects, so the real call starts again.
    this.undefine();
    home.forget();
    return this.returned(home, makeArgs);
  }

  call(home: Home, makeArgs: () => unknown[]): unknown {
    const { channel } = this;
    if (channel === "returned") return this.returned(home, makeArgs);
    if (channel === "endless-yielded")
      return firstOf(
        this.returned(home, () => []),
        Number(makeArgs()[0]),
      );
    if (typeof channel === "number") {
      this.returned(home, makeArgs);
      return this.args[channel];
    }
    this.counter = TermCounter.of(channel, makeArgs()[0]);
    this.thrown = undefined;
    // An error in defining it is no way of answering.
    this.defined(home);
    try {
      this.returned(home, this.counter ? () => [] : makeArgs);
    } catch (value) {
      if (value !== ENOUGH) this.thrown = { value };
    }
    return channel === "ending" ? this.thrown !== undefined : this.printed;
  }
}
