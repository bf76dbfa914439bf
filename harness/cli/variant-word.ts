import { nearest } from "../workspace/nearest.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import { variantNames } from "../workspace/variants.ts";

/** The variant that a word is a slip of the fingers away from. */
export function resembledVariant(puzzle: Puzzle, word: string): string | undefined {
  if (!/^\p{L}/u.test(word)) return undefined;
  return nearest(word, variantNames(puzzle), Math.min(2, Math.floor(word.length / 2)));
}

/** Whether the first word after the puzzle is meant as a variant, rightly spelt or not, and not as input. */
export function meansVariant(puzzle: Puzzle, word: string, following: string[]): boolean {
  const names = variantNames(puzzle);
  if (names.includes(word) || names.includes(word.replace(/^.*[\\/]|\.js$/g, ""))) return true;
  if (/\bgolfed[\\/].*\.js$/.test(word)) return true;
  if (following.length === 0) return false;
  const takes = (count: number): boolean =>
    puzzle.terms.io === "function" && puzzle.examples.some(({ input }) => input.length === count);
  if (takes(following.length + 1)) return false;
  return (
    (takes(following.length) && /^\p{L}[\p{L}\d._-]*$/u.test(word)) || resembledVariant(puzzle, word) !== undefined
  );
}
