import type { Limits } from "../../core/sites/site.ts";
import type { Outcome } from "../outcome.ts";
import { d8Globals, withErrorPrinted } from "./d8-globals.ts";
import { ProgramRun } from "./program-run.ts";
import { Realm } from "./realm.ts";

/** V8's shell as code.golf runs it: `arguments`, `print`, `write` and `console.log`, and nothing of Node. */
export class D8Model {
  readonly realm = new Realm();
  private readonly limits: Limits;
  private readonly runTimers: (afterEach: () => void) => void;
  private run = new ProgramRun(0);

  constructor(limits: Limits) {
    this.limits = limits;
    const { globals, runTimers } = d8Globals(() => this.run, this.realm.global.eval as (source: string) => unknown);
    for (const [name, value] of Object.entries(globals)) this.realm.define(name, value);
    this.runTimers = runTimers;
  }

  execute(program: () => void, code: string, args: unknown[]): Outcome {
    this.run = new ProgramRun(this.limits.outputKb);
    this.realm.define("arguments", this.realm.adopt(args));
    const outcome = this.run.finish(code, () => {
      program();
      this.runTimers(() => this.realm.runPendingPromises());
    });
    this.realm.clearGlobals();
    return withErrorPrinted(outcome);
  }
}
