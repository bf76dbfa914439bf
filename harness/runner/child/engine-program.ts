import vm from "node:vm";
import { ANSWER_FILE, type Outcome } from "../outcome.ts";
import { d8Globals, withErrorPrinted } from "./d8-globals.ts";
import { ProgramRun } from "./program-run.ts";

/** Runs a code.golf program on another engine, in a world of its own. */
export function runD8Program(code: string, args: unknown[], outputKb: number): Outcome {
  const run = new ProgramRun(outputKb);
  const context = vm.createContext({});
  const inContext = (source: string): unknown => vm.runInContext(source, context);
  const { globals, runTimers } = d8Globals(() => run, inContext);
  Object.assign(context, globals, { arguments: inContext(JSON.stringify(args)) });
  return withErrorPrinted(
    run.finish(code, () => {
      vm.runInContext(code, context, { filename: ANSWER_FILE });
      runTimers();
    }),
  );
}
