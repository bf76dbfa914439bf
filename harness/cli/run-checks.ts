import { freshSeed } from "../core/random.ts";
import { checkWorkspace, exitStatusOf, type WorkspaceResult } from "../judge/check-workspace.ts";
import { openEngine } from "../runner/engine.ts";
import { findPuzzles } from "../workspace/puzzle.ts";
import type { SamplingOptions } from "./options.ts";
import { warn } from "./output.ts";
import { Progress } from "./progress.ts";

/** What `check` and `bytes` share: checks with progress shown, names broken puzzles, and sets the exit status. */
export async function runChecks(
  names: string[],
  { runs, seed = freshSeed(), engine }: SamplingOptions & { engine?: string },
): Promise<WorkspaceResult> {
  const progress = new Progress();
  const result = await checkWorkspace(findPuzzles(process.cwd(), names), {
    runs,
    seed,
    engine: engine === undefined ? undefined : await openEngine(engine),
    onProgress: (puzzle, generated) => progress.update(`${puzzle.name}: ${generated} of ${runs} generated inputs`),
  }).finally(() => progress.clear());
  for (const { message } of result.broken) warn(message);
  process.exitCode = exitStatusOf(result);
  return result;
}
