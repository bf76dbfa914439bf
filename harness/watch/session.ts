import { messageOf } from "../core/error.ts";
import { puzzleNames } from "../workspace/puzzle.ts";
import { watchChanges } from "./changes.ts";
import { PuzzleWatch, type WatchOptions } from "./puzzle-watch.ts";

/** Checks a puzzle, or all of them, after every save. A new save interrupts whatever is being checked. */
export async function watchWorkspace(root: string, only: string | undefined, options: WatchOptions): Promise<never> {
  /** The puzzle saved last is last. */
  const watches = new Map<string, PuzzleWatch>();
  let interruption = new AbortController();
  let lastProblem = "";

  const rescan = (): void => {
    try {
      for (const name of only === undefined ? puzzleNames(root).reverse() : [only]) {
        const watch = watches.get(name) ?? new PuzzleWatch({ root, name }, options);
        if (!watch.rescan()) continue;
        watches.delete(name);
        watches.set(name, watch);
        interruption.abort();
      }
      lastProblem = "";
    } catch (error) {
      if (messageOf(error) !== lastProblem) options.onEvent({ type: "problem", message: messageOf(error) });
      lastProblem = messageOf(error);
    }
  };
  watchChanges(root, rescan);
  rescan();

  for (;;) {
    interruption = new AbortController();
    const { signal } = interruption;
    const interrupted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    for (const phase of ["judgeSaves", "checkSaves"] as const) {
      for (const watch of [...watches.values()].reverse()) {
        if (signal.aborted) break;
        await watch[phase](signal).catch((error: unknown) => {
          if (!signal.aborted) options.onEvent({ type: "problem", message: messageOf(error) });
        });
      }
    }
    await interrupted;
  }
}
