import { byteCount } from "../core/size.ts";
import { plural } from "../core/text.ts";
import { unneededName } from "../syntax/function-answer.ts";
import { missingReference, type Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import type { Contender } from "./contender.ts";
import type { Oracle } from "./oracle.ts";

export function hintsFor(build: Build, { runner, judge: { fellBack } }: Contender): string[] {
  const name = runner.io === "function" && build.kind !== "baseline" ? unneededName(build.code) : undefined;
  const blank = byteCount(build.code.slice(build.code.trimEnd().length));
  const place = runner.io === "function" ? "realm" : "process";
  return [
    ...(blank > 0 ? [`dropping the whitespace at the end saves ${plural(blank, "byte")}`] : []),
    ...(name ? [`nothing refers to ${name}, so dropping "${name}=" saves ${byteCount(name) + 1} bytes`] : []),
    ...(fellBack ? [`the fast path cannot model this code, so each case ran in a ${place} of its own`] : []),
  ];
}

export function rejectionNotes({ reference }: Puzzle, { rejected }: Oracle): string[] {
  const [first] = rejected;
  if (first === undefined) return [];
  return [
    `${reference} rejects ${plural(rejected.size, "input")} that the generator can yield, which went untested; the first is ${first}`,
  ];
}

export function notesFor(puzzle: Puzzle): string[] {
  if (puzzle.terms.challenge === "random" && !puzzle.reference)
    return [`${missingReference(puzzle)}: checker.ts judged the examples, and no odds were tested`];
  if (puzzle.isComplete) return [];
  if (!puzzle.reference) return [`${missingReference(puzzle)}: checked on the listed examples only`];
  if (!puzzle.generator) return [`no cases/${puzzle.name}/generate.ts: checked on the listed examples only`];
  if (!puzzle.config.draftGenerator) return [];
  return [
    `${puzzle.generator} is a draft and may yield illegal inputs: review it, then remove "draftGenerator" from puzzle.json`,
  ];
}
