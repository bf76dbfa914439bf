import { runCheck } from "../api/check.ts";
import { exitStatusOf, type WorkspaceResult } from "../judge/check-workspace.ts";
import type { SamplingOptions } from "./options.ts";
import { warn } from "./output.ts";
import { Progress } from "./progress.ts";

/** What `check` and `bytes` share: checks with progress shown, names broken puzzles, and sets the exit status. */
export async function runChecks(
  puzzles: string[],
  { runs, seed, engine }: SamplingOptions & { engine?: string },
): Promise<WorkspaceResult> {
  const progress = new Progress();
  const result = await runCheck({
    workspace: process.cwd(),
    puzzles,
    runs,
    seed,
    engine,
    onProgress: ({ puzzle, generated }) => progress.update(`${puzzle}: ${generated} of ${runs} generated inputs`),
  }).finally(() => progress.clear());
  for (const { message } of result.broken) warn(message);
  process.exitCode = exitStatusOf(result);
  return result;
}
