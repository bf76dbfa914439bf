import type { Outcome } from "./outcome.ts";

/** A quine runs from a file that holds this too, so one that prints its file gives itself away. */
const MARK = "/*not-the-code*/";

export const marked = (code: string): string => `${code.startsWith("#!") ? "" : MARK}${code}\n${MARK}`;

export const showsFile = (output: unknown): boolean => typeof output === "string" && output.includes(MARK.slice(0, 6));

/** With the place of its error in the code itself. */
export function unmarked(outcome: Outcome): Outcome {
  if (!("error" in outcome) || outcome.error?.offset === undefined) return outcome;
  return { ...outcome, error: { ...outcome.error, offset: Math.max(0, outcome.error.offset - MARK.length) } };
}
