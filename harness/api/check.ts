import { checkWorkspace, type WorkspaceResult } from "../judge/check-workspace.ts";
import { openEngine } from "../runner/engine.ts";
import { findPuzzles } from "../workspace/puzzle.ts";
import { CHECK_OPTIONS, readOptions } from "./options.ts";
import type { CheckOptions } from "./public.d.ts";
import { DEFAULTS } from "./ranges.ts";

/** A check, with all that a front end needs to show it. */
export async function runCheck(given: CheckOptions): Promise<WorkspaceResult> {
  const { workspace, puzzles, seed, engine, signal, ...options } = readOptions("check", CHECK_OPTIONS, given);
  const runs = options.runs ?? (engine === undefined ? DEFAULTS.runs : DEFAULTS.runsOnEngine);
  return checkWorkspace(findPuzzles(workspace, puzzles), {
    runs,
    seed,
    signal,
    engine: engine === undefined ? undefined : await openEngine(engine),
    onProgress: ({ name }, generated) => given.onProgress?.({ puzzle: name, generated, runs }),
  });
}
