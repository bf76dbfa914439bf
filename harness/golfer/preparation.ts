import type { Program } from "acorn";
import type { SizeOf } from "../core/size.ts";
import { answerScript } from "../syntax/function-answer.ts";
import { tryParse } from "../syntax/parse.ts";
import { printProgram } from "../syntax/print.ts";
import { applySplices, type Splice } from "../syntax/splice.ts";
import { Tree } from "../syntax/tree.ts";
import inlineConstant from "./rules/aliases/inline-constant.ts";
import foldConstants from "./rules/arithmetic/fold-constants.ts";
import shortenNames, { renameAll } from "./rules/shell/shorten-names.ts";
import type { State } from "./search/lineage.ts";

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
