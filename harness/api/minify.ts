import { minifyPuzzle } from "../minify/minify.ts";
import type { Minified } from "../minify/order.ts";
import { loadPuzzle, type Puzzle } from "../workspace/puzzle.ts";
import { MINIFY_OPTIONS, readOptions } from "./options.ts";
import type { MinifyOptions } from "./public.d.ts";
import { DEFAULTS } from "./ranges.ts";

export interface MinifyRun {
  puzzle: Puzzle;
  seed: number;
  result: Minified;
}

/** A search, with all that a front end needs to show it. Its time counts from `startedAt`. */
export async function runMinify(given: MinifyOptions, startedAt: number = Date.now()): Promise<MinifyRun> {
  const {
    workspace,
    puzzle: name,
    time = DEFAULTS.time,
    steps,
    signal,
    ...options
  } = readOptions("minify", MINIFY_OPTIONS, given);
  const puzzle = loadPuzzle(workspace, name);
  const limit = steps === undefined ? { deadline: startedAt + time * 1000, totalMs: time * 1000 } : { steps };
  // Progress comes from a timer, where an error of the caller's would otherwise end their process.
  const failure = new AbortController();
  const onProgress = (size: number | undefined, secondsLeft: number | undefined): void => {
    try {
      given.onProgress?.({ size: size ?? null, secondsLeft: secondsLeft ?? null });
    } catch (error) {
      failure.abort(error);
    }
  };
  const stop = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]);
  const result = await minifyPuzzle(puzzle, { ...options, limit, signal: stop, onProgress });
  failure.signal.throwIfAborted();
  return { puzzle, seed: options.seed, result };
}
