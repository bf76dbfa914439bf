import type { Form } from "../core/conventions/convention.ts";
import { PLAIN } from "../core/conventions/form.ts";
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
  /** The code as it stands, and as general minifiers leave it. The search measures itself by the first. */
  versions: [State, ...State[]];
  form: Form;
  notes: string[];
}

/** The code that the search was to start from is wrong. */
export class StartFails extends Error {
  readonly code: string;
  readonly failure: Failure;

  constructor(variant: string, code: string, failure: Failure, terms: Terms) {
    const isStuck = variant === "reference" && failure.kind === "forbidden";
    super(
      isStuck
        ? 'the search found no way round "forbid" from the reference; write a variant that obeys it, and start from that'
        : `cannot start from ${variant}, which fails: ${describeFailure(failure, terms)}`,
    );
    this.code = code;
    this.failure = failure;
  }
}

async function fromReference(puzzle: Puzzle, sizeOf: SizeOf): Promise<Start> {
  if (puzzle.terms.challenge === "quine") throw new UserError(`golfed/${puzzle.name}: no passing quine to start from`);
  if (!puzzle.reference)
    throw new UserError(`reference/${puzzle.name}.ts: no reference, and no passing variant to start from`);
  const [text, { made, notes }] = await Promise.all([plainAnswer(puzzle, puzzle.reference), baselinesOf(puzzle)]);
  const plain = { code: text, size: sizeOf(text), rule: "reference" };
  const minified = made.map(({ tool, code }) => ({ code, size: sizeOf(code), rule: tool, parent: plain }));
  return { name: "reference", versions: [plain, ...minified], form: PLAIN, notes };
}

/** The start that was asked for, else the shortest variant that passes, else the reference. */
export async function chooseStart(
  puzzle: Puzzle,
  from: string | undefined,
  sizeOf: SizeOf,
  judge: (code: string) => Promise<{ form: Form } | { failure: Failure }>,
): Promise<Start> {
  if (from === "reference") return fromReference(puzzle, sizeOf);
  const variants = from === undefined ? loadVariants(puzzle) : [loadVariant(puzzle, from)];
  for (const { name, code } of variants.sort((one, other) => sizeOf(one.code) - sizeOf(other.code))) {
    const verdict = await judge(code);
    if ("form" in verdict)
      return { name, versions: [{ code, size: sizeOf(code), rule: name }], form: verdict.form, notes: [] };
    if (from !== undefined) throw new StartFails(name, code, verdict.failure, puzzle.terms);
  }
  return fromReference(puzzle, sizeOf);
}
