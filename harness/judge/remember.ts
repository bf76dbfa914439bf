import { messageOf } from "../core/error.ts";
import { saveFailure } from "../workspace/failures.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Oracle } from "./oracle.ts";
import type { Failure } from "./verdict.ts";

/** Whether a failing input is now in failures.json, or else why not. Nothing where there was nothing to save. */
export type Saving = { isSaved: true } | { isSaved: false; cause: string } | undefined;

/** Saves the generated inputs that exposed a failure, so that every later check starts with them. */
export function remember(
  puzzle: Puzzle,
  { setup }: Oracle,
  { failed, after = [], history = [], witnesses = [] }: Failure,
): Saving {
  const others = witnesses.filter(({ origin }) => origin.kind === "generated");
  if (failed?.origin.kind !== "generated") return undefined;
  const inputs = Array.from(new Set([...history, ...after, failed, ...others]), ({ input }) => input);
  try {
    saveFailure(puzzle, inputs, setup.isDraft ? setup.generator : undefined);
    return { isSaved: true };
  } catch (error) {
    return { isSaved: false, cause: messageOf(error) };
  }
}

/** For reports that do not show each failure with its own line on this. */
export function unsavedNotes({ results }: { results: { saving?: Saving }[] }): string[] {
  const causes = results.flatMap(({ saving }) => (saving && !saving.isSaved ? saving.cause : []));
  return [...new Set(causes)].map((cause) => `the failing input was not saved: ${cause}`);
}
