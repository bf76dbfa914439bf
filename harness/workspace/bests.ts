import * as v from "valibot";
import { byteCount, charCount } from "../core/size.ts";
import { kindOf, replaceFile } from "./files.ts";
import { readJson } from "./json.ts";
import type { Puzzle, PuzzlePlace } from "./puzzle.ts";
import type { Build } from "./variants.ts";

const bestSchema = v.looseObject({
  variant: v.string(),
  /** When it was saved, in ISO 8601. */
  at: v.string(),
  /** It failed a later check. Its code is kept, but it no longer counts. */
  withdrawn: v.optional(v.boolean()),
  code: v.string(),
});

export type Best = v.InferOutput<typeof bestSchema>;

export const bestsPath = ({ name }: PuzzlePlace): string => `golfed/${name}/bests.json`;

/** Oldest first. */
export function readBests(puzzle: PuzzlePlace): Best[] {
  const path = bestsPath(puzzle);
  return kindOf(puzzle.root, path) ? readJson(puzzle.root, path, v.array(bestSchema)) : [];
}

function writeBests(puzzle: PuzzlePlace, bests: Best[]): void {
  replaceFile(
    puzzle.root,
    bestsPath(puzzle),
    `[\n${bests.map((best) => `  ${JSON.stringify(best)}`).join(",\n")}\n]\n`,
  );
}

/** Those that count, shortest first. */
export function standingBests(puzzle: PuzzlePlace): Best[] {
  return readBests(puzzle)
    .filter(({ withdrawn }) => !withdrawn)
    .sort((left, right) => byteCount(left.code) - byteCount(right.code));
}

/** Whether code that passes beats the bests saved before some time: in bytes, or in characters where those count too. */
export function wouldBeBest(puzzle: Puzzle, code: string, before?: string): boolean {
  const bests = standingBests(puzzle).filter(({ at }) => before === undefined || at < before);
  const measures = puzzle.terms.site === "code.golf" ? [byteCount, charCount] : [byteCount];
  return measures.some((size) => bests.every((best) => size(code) < size(best.code)));
}

export function rememberBest(puzzle: PuzzlePlace, { name, code }: Build, at: string): void {
  const others = readBests(puzzle).filter((best) => best.code !== code);
  writeBests(
    puzzle,
    [...others, { variant: name, at, code }].sort((left, right) => left.at.localeCompare(right.at, "en")),
  );
}

export function withdrawBest(puzzle: PuzzlePlace, code: string): void {
  writeBests(
    puzzle,
    readBests(puzzle).map((best) => (best.code === code ? { ...best, withdrawn: true } : best)),
  );
}
