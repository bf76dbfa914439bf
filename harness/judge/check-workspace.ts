import { messageOf, UserError } from "../core/error.ts";
import { CORES, createSlots } from "../runner/slots.ts";
import { baselinesOf } from "../workspace/baselines.ts";
import { loadPuzzle, type Puzzle, type PuzzlePlace } from "../workspace/puzzle.ts";
import { type Build, loadVariants } from "../workspace/variants.ts";
import { type CheckOptions, checkPuzzle, type PuzzleResult } from "./check.ts";

export interface WorkspaceResult {
  seed: number;
  /** The engine's name, if it is not our own Node. */
  engine?: string | undefined;
  checked: PuzzleResult[];
  /** Puzzles with a file that is missing or broken. The others are checked all the same. */
  broken: { puzzle: string; message: string }[];
}

export interface WorkspaceOptions extends Omit<CheckOptions, "onProgress"> {
  onProgress?: (puzzle: Puzzle, generated: number) => void;
}

async function checkOne(puzzle: Puzzle, options: WorkspaceOptions): Promise<PuzzleResult> {
  const variants = loadVariants(puzzle);
  // Baselines are packaged for Node, so their verdict on another engine would say nothing.
  const baselines = baselinesOf(options.engine ? { ...puzzle, reference: undefined } : puzzle);
  const builds = baselines.then(({ made }) => [
    ...variants,
    ...made.map(({ tool, code }): Build => ({ name: `baseline:${tool}`, kind: "baseline", code })),
  ]);
  options.onProgress?.(puzzle, 0);
  const result = await checkPuzzle(puzzle, builds, {
    ...options,
    onProgress: (generated) => options.onProgress?.(puzzle, generated),
  });
  const spoilt = result.results.filter(({ build, failure }) => failure && build.kind === "baseline");
  const notes = spoilt.map(
    ({ build, failure }) => `${build.name} is left out, as it fails (${failure?.kind}); no variant is affected`,
  );
  return {
    ...result,
    results: result.results.filter((one) => !spoilt.includes(one)),
    notes: [...result.notes, ...(await baselines).notes, ...notes],
  };
}

/** Checks every variant and both baselines of each puzzle. */
export async function checkWorkspace(places: PuzzlePlace[], options: WorkspaceOptions): Promise<WorkspaceResult> {
  // One more than the cores, since each spends part of its time waiting for a process to start.
  const inTurn = createSlots(CORES + 1);
  const outcomes = await Promise.all(
    places.map(({ root, name }) =>
      inTurn(async () => {
        try {
          return await checkOne(loadPuzzle(root, name), options);
        } catch (error) {
          options.signal?.throwIfAborted();
          const message = error instanceof UserError ? error.message : `${name}: unexpected error: ${messageOf(error)}`;
          return { puzzle: name, message };
        }
      }),
    ),
  );
  return {
    seed: options.seed,
    engine: options.engine?.name,
    checked: outcomes.filter((outcome) => "results" in outcome),
    broken: outcomes.filter((outcome) => "message" in outcome),
  };
}

export function exitStatusOf({ checked, broken }: WorkspaceResult): 0 | 1 | 2 {
  if (broken.length > 0) return 2;
  return checked.some(({ results }) => results.some(({ failure }) => failure)) ? 1 : 0;
}
