import { UserError } from "../core/error.ts";
import type { SizeOf } from "../core/size.ts";
import type { Terms } from "../core/terms.ts";
import type { State } from "../golfer/search/lineage.ts";
import { describeFailure } from "../judge/headline.ts";
import type { Failure } from "../judge/verdict.ts";
import { baselinesOf, plainAnswer } from "../workspace/baselines.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import { loadVariant, loadVariants } from "../workspace/variants.ts";

export interface Start {
  /** A variant's name, or "reference". */
  name: string;
  /** The code as it stands, in one or more forms; the search measures itself by the first. */
  forms: State[];
  notes: string[];
}

/** The code that the search was to start from is wrong. */
export class StartFails extends Error {
  readonly code: string;
  readonly failure: Failure;

  constructor(variant: string, code: string, failure: Failure, terms: Terms) {
    super(`cannot start from ${variant}, which fails: ${describeFailure(failure, terms)}`);
    this.code = code;
    this.failure = failure;
  }
}

async function fromReference(puzzle: Puzzle, sizeOf: SizeOf): Promise<Start> {
  if (!puzzle.reference)
    throw new UserError(`reference/${puzzle.name}.ts: no reference, and no passing variant to start from`);
  const [text, { made, notes }] = await Promise.all([plainAnswer(puzzle, puzzle.reference), baselinesOf(puzzle)]);
  const plain = { code: text, size: sizeOf(text), rule: "reference" };
  const minified = made.map(({ tool, code }) => ({ code, size: sizeOf(code), rule: tool, parent: plain }));
  return { name: "reference", forms: [plain, ...minified], notes };
}

/** The start that was asked for, else the shortest variant that passes, else the reference. */
export async function chooseStart(
  puzzle: Puzzle,
  from: string | undefined,
  sizeOf: SizeOf,
  judge: (code: string) => Promise<Failure | undefined>,
): Promise<Start> {
  if (from === "reference") return fromReference(puzzle, sizeOf);
  const variants = from === undefined ? loadVariants(puzzle) : [loadVariant(puzzle, from)];
  for (const { name, code } of variants.sort((one, other) => sizeOf(one.code) - sizeOf(other.code))) {
    const failure = await judge(code);
    if (!failure) return { name, forms: [{ code, size: sizeOf(code), rule: name }], notes: [] };
    if (from !== undefined) throw new StartFails(name, code, failure, puzzle.terms);
  }
  return fromReference(puzzle, sizeOf);
}
