import { describeThrown, type Outcome } from "../outcome.ts";
import type { TermCounter } from "../term-counter.ts";

/** Thrown through the answer to end it. If the answer catches it, the run still ignores all that follows. */
const ABORT = Symbol("abort");

/** One run of a program in a model of its host: the output so far, and how it ended. */
export class ProgramRun {
  private readonly maxOutput: number;
  private readonly counter: TermCounter | undefined;
  private ending: Outcome | undefined;
  stdout = "";
  status = 0;

  constructor(outputKb: number, counter?: TermCounter) {
    this.counter = counter;
    this.maxOutput = outputKb * 1024;
  }

  private end(outcome: Outcome): never {
    this.ending ??= outcome;
    throw ABORT;
  }

  write(text: string): void {
    if (this.ending) throw ABORT;
    // As encoding to UTF-8 does, this replaces half a surrogate pair.
    const encoded = /[\ud800-\udfff]/.test(text) ? Buffer.from(text).toString() : text;
    this.stdout += this.counter ? this.counter.take(encoded) : encoded;
    if (this.counter?.isFull) this.exit(0);
    if (this.stdout.length > this.maxOutput) this.end({ kind: "stopped", reason: "output" });
  }

  exit(status: number): never {
    return this.end({ kind: "exited", stdout: this.stdout, status });
  }

  giveUp(): never {
    return this.end({ kind: "unmodelled" });
  }

  /** Runs the program to its end, however that comes. */
  finish(code: string, program: () => void): Outcome {
    try {
      program();
    } catch (thrown) {
      this.ending ??= { kind: "exited", stdout: this.stdout, status: 1, error: describeThrown(thrown, code) };
    }
    if (this.stdout.length > this.maxOutput / 3 && Buffer.byteLength(this.stdout) > this.maxOutput) {
      return { kind: "stopped", reason: "output" };
    }
    return this.ending ?? { kind: "exited", stdout: this.stdout, status: this.status };
  }
}
