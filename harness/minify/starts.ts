import type { Program } from "acorn";
import { UserError } from "../core/error.ts";
import inlineConstant from "../golfer/rules/aliases/inline-constant.ts";
import foldConstants from "../golfer/rules/arithmetic/fold-constants.ts";
import shortenNames, { renameAll } from "../golfer/rules/shell/shorten-names.ts";
import type { State } from "../golfer/search/lineage.ts";
import type { Failure } from "../judge/verdict.ts";
import { answerScript } from "../syntax/function-answer.ts";
import { tryParse } from "../syntax/parse.ts";
import { printProgram } from "../syntax/print.ts";
import { applySplices, type Splice } from "../syntax/splice.ts";
import { Tree } from "../syntax/tree.ts";
import { baselinesOf, plainAnswer } from "../workspace/baselines.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import { loadVariant, loadVariants } from "../workspace/variants.ts";

export type SizeOf = (code: string) => number;

export interface Origin {
  /** A variant's name, or "reference". */
  name: string;
  /** The code as it stands, in one or more forms; the search measures itself by the first. */
  forms: State[];
  notes: string[];
}

/** The code that the search was to start from is wrong. */
export class StartFails extends Error {
  readonly variant: string;
  readonly code: string;
  readonly failure: Failure;

  constructor(variant: string, code: string, failure: Failure) {
    super(`${variant} fails`);
    this.variant = variant;
    this.code = code;
    this.failure = failure;
  }
}

async function fromReference(puzzle: Puzzle, sizeOf: SizeOf): Promise<Origin> {
  if (!puzzle.reference)
    throw new UserError(`reference/${puzzle.name}.ts: no reference, and no passing variant to start from`);
  const [text, { made, notes }] = await Promise.all([plainAnswer(puzzle, puzzle.reference), baselinesOf(puzzle)]);
  const plain = { code: text, size: sizeOf(text), rule: "reference" };
  const minified = made.map(({ tool, code }) => ({ code, size: sizeOf(code), rule: tool, parent: plain }));
  return { name: "reference", forms: [plain, ...minified], notes };
}

/** The start that was asked for, else the shortest variant that passes, else the reference. */
export async function chooseOrigin(
  puzzle: Puzzle,
  from: string | undefined,
  sizeOf: SizeOf,
  judge: (code: string) => Promise<Failure | undefined>,
): Promise<Origin> {
  if (from === "reference") return fromReference(puzzle, sizeOf);
  const variants = from === undefined ? loadVariants(puzzle) : [loadVariant(puzzle, from)];
  for (const { name, code } of variants.sort((one, other) => sizeOf(one.code) - sizeOf(other.code))) {
    const failure = await judge(code);
    if (!failure) return { name, forms: [{ code, size: sizeOf(code), rule: name }], notes: [] };
    if (from !== undefined) throw new StartFails(name, code, failure);
  }
  return fromReference(puzzle, sizeOf);
}

/**
 * A start as the rules expect it: spelt tightly, its constants in place, and each variable with a name of its own, so
 * that code can move between scopes. Undefined if it cannot be parsed.
 */
export function prepared(form: State, isGolfed: boolean, sizeOf: SizeOf): State | undefined {
  const program = tryParse(form.code) ?? tryParse(answerScript(form.code));
  if (!program) return undefined;
  let state = form;
  const advance = (rule: string, next: Program | undefined): boolean => {
    const code = next && printProgram(next);
    if (code === undefined || code === state.code) return false;
    state = { code, size: sizeOf(code), rule, parent: state };
    return true;
  };
  const edit = (rule: string, splice: Splice | undefined): boolean =>
    advance(rule, splice && tryParse(applySplices(state.code, [splice])));
  advance("tightest spelling", program);
  if (isGolfed) return state;
  edit(
    shortenNames.name,
    renameAll(new Tree(state.code), () => false),
  );
  for (const rule of [foldConstants, inlineConstant]) {
    const shortening = (): Splice | undefined =>
      [...rule.find(new Tree(state.code))].find(
        (splice) => splice.text.replace(/[();]/g, "").length < splice.end - splice.start,
      );
    while (edit(rule.name, shortening()));
  }
  return state;
}
