import { describeThrown, type Outcome } from "../outcome.ts";
import type { ShellHost } from "./d8-shell.ts";
import { ProgramRun } from "./program-run.ts";

/** One run of a code.golf program: its script, then its timers, then d8's report of what went wrong. */
export class D8Run {
  private readonly run: ProgramRun;
  private readonly code: string;
  private readonly timers: (() => void)[] = [];
  private latest: Outcome = { kind: "skipped" };
  private hasQuit = false;
  private missingFeature: string | undefined;

  constructor(code: string, outputKb: number) {
    this.code = code;
    this.run = new ProgramRun(outputKb);
  }

  /** Connects a shell to whichever run is current. */
  static host(current: () => D8Run): ShellHost {
    return [
      (text) => current().run.write(text),
      () => {
        current().hasQuit = true;
        current().run.exit(0);
      },
      (callback) => void current().timers.push(callback),
      (feature) => {
        current().missingFeature ??= feature;
        current().run.giveUp();
      },
    ];
  }

  /** Runs the script, or a timer. */
  perform(task: () => void): void {
    this.latest = this.run.finish(this.code, task);
  }

  private get hasEnded(): boolean {
    return this.hasQuit || this.latest.kind !== "exited" || this.latest.error !== undefined;
  }

  nextTimer(): (() => void) | undefined {
    return this.hasEnded ? undefined : this.timers.shift();
  }

  /** d8 prints an uncaught error, or else an unhandled rejection, to standard output, where it spoils the answer. */
  outcome(rejections: unknown[] = []): Outcome {
    const { latest } = this;
    if (latest.kind === "unmodelled") return { ...latest, feature: this.missingFeature };
    if (latest.kind !== "exited") return latest;
    let { error } = latest;
    if (rejections.length > 0 && !this.hasEnded) {
      const reason = describeThrown(rejections[0], this.code);
      error = { ...reason, message: `Unhandled rejection: ${reason.message}` };
    }
    return error ? { kind: "exited", stdout: `${latest.stdout}${error.message}\n`, status: 1, error } : latest;
  }
}
