import type { Outcome } from "../outcome.ts";
import { nextTurn, unhandledRejections, watchRejections } from "./d8-rejections.ts";
import { D8Run } from "./d8-run.ts";
import { argumentsScript, D8_SHELL, type InstallShell } from "./d8-shell.ts";
import { createWorld } from "./engine-world.ts";

/** Runs a code.golf program on another engine, in a world of its own. */
export async function runD8Program(code: string, args: unknown[], outputKb: number): Promise<Outcome> {
  const run = new D8Run(code, outputKb);
  const world = createWorld();
  (world.evaluate(D8_SHELL) as InstallShell)(true, ...D8Run.host(() => run));
  world.evaluate(argumentsScript(args));
  watchRejections();
  for (let task: (() => void) | undefined = () => world.runAnswer(code); task; task = run.nextTimer()) {
    run.perform(task);
    await nextTurn();
    // Takes in what promise jobs printed.
    run.perform(() => {});
  }
  return run.outcome(await unhandledRejections());
}
