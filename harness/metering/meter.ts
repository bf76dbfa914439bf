import { tryParse } from "../syntax/parse.ts";
import { type Hooks, instrument } from "./instrument.ts";

const OVERRUN = Symbol("overrun");
const MAY_LOOP = /for|while|=>|function/;
/** `eval` is slow, and so must stay out of the code that runs most. */
const STEPS_PER_EVAL = 20;
const MOST_COUNTED_SIZE = 100;

/** Counts a candidate's steps and watches its sizes, which is far cheaper than a timeout for each run. */
export class Meter {
  stepsLeft = 0;
  longest = 0;
  /** A running total of the sizes seen, each up to a bound, since appending to a long string is cheap. */
  sizes = 0;
  onProbe: Hooks["probe"] = (_, value) => value;
  private readonly instrumented = new Map<string, string>();

  readonly hooks: Hooks = {
    step: () => {
      if (--this.stepsLeft < 0) throw OVERRUN;
      return true;
    },
    size: (value) => {
      const size = typeof value === "number" ? 0 : ((value as { length?: number } | null)?.length ?? 0);
      this.sizes += Math.min(size, MOST_COUNTED_SIZE);
      if (size <= this.longest) return value;
      // Code that catches the error still ends at its next step.
      this.stepsLeft = -1;
      throw OVERRUN;
    },
    code: (text) => {
      this.stepsLeft -= STEPS_PER_EVAL;
      return typeof text === "string" && MAY_LOOP.test(text) ? this.instrumentText(text) : text;
    },
    probe: (id, value, ...more) => this.onProbe(id, value, ...more),
  };

  private instrumentText(text: string): string {
    if (this.instrumented.size > 100) this.instrumented.clear();
    let code = this.instrumented.get(text);
    if (code === undefined) {
      const program = tryParse(text);
      code = program ? instrument(text, program, false) : text;
      this.instrumented.set(text, code);
    }
    return code;
  }
}
