import vm from "node:vm";
import type { Limits } from "../../core/sites/site.ts";
import type { Outcome } from "../outcome.ts";
import { D8Run } from "./d8-run.ts";
import { D8_SHELL, type InstallShell } from "./d8-shell.ts";
import { Realm } from "./realm.ts";

const SHELL = new vm.Script(D8_SHELL);

/** V8's shell as code.golf runs it, with nothing of Node. */
export class D8Model {
  readonly realm = new Realm();
  private readonly limits: Limits;
  private run = new D8Run("", 0);

  /** A model that is reused hides d8's globals from `for…in`, which is how it tells them from an answer's. */
  constructor(limits: Limits, use: "reused" | "once" = "reused") {
    this.limits = limits;
    const install = SHELL.runInContext(this.realm.global) as InstallShell;
    install(use === "once", ...D8Run.host(() => this.run));
  }

  /** Runs a program and its timers. */
  start(program: () => void, code: string): D8Run {
    const run = new D8Run(code, this.limits.outputKb);
    this.run = run;
    run.perform(program);
    for (let timer = run.nextTimer(); timer; timer = run.nextTimer()) {
      run.perform(timer);
      run.perform(() => this.realm.runPendingPromises());
    }
    return run;
  }

  /** Leaves the realm ready for the next program. It misses unhandled rejections, which Node reports only later. */
  execute(program: () => void, code: string, args: unknown[]): Outcome {
    this.realm.define("arguments", this.realm.adopt(args));
    const outcome = this.start(program, code).outcome();
    this.realm.clearGlobals();
    return outcome;
  }
}
