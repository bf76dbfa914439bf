import type { Input } from "./case.ts";
import { matches } from "./compare.ts";
import type { Terms } from "./terms.ts";

/** A string rejects the output, and says why. Anything else counts by its truth. */
export type Checker = (input: Input, actual: unknown, expected: unknown) => unknown;

export interface Comparand {
  input: Input;
  actual: unknown;
  expected: unknown;
}

/** True, or else false or the checker's reason. */
export type Acceptance = boolean | string;

/** Where two codes are given the same random numbers, their outputs can be compared as any others are. */
export function coupled<Check>(terms: Terms, checker: Check | undefined): { terms: Terms; checker: Check | undefined } {
  return terms.challenge === "random"
    ? { terms: { ...terms, challenge: undefined }, checker: undefined }
    : { terms, checker };
}

/** The one place that decides whether an output is right. It throws what the checker throws. */
export function accept({ input, actual, expected }: Comparand, terms: Terms, checker: Checker | undefined): Acceptance {
  // No one output of a random answer is wrong by the reference's. The judge compares their odds.
  if (!checker) return terms.challenge === "random" || matches(actual, expected, terms);
  // Copies, because a checker may sort what it is given, and the case is used again.
  const verdict = checker(structuredClone(input), actual, structuredClone(expected));
  if (verdict instanceof Promise) throw new Error("it returns a promise, and must not be async");
  return typeof verdict === "string" ? verdict : Boolean(verdict);
}
