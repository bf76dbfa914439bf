import type { AnyNode } from "acorn";
import { likelyUseOf } from "../syntax/effects.ts";
import { freshName } from "../syntax/names.ts";
import { fill, Pattern } from "../syntax/pattern.ts";
import type { Splice } from "../syntax/splice.ts";
import type { Tree } from "../syntax/tree.ts";

export type Rewrites = Iterable<Splice>;

/** A way to rewrite code. It need not shorten it: the search measures and tests what it offers. */
export interface Rule {
  /** The trick, as `--explain` names it. */
  name: string;
  /**
   * `safe` keeps behaviour on every input on which the code does not throw, `tested` only on some inputs, and
   * `blind` has no reason to keep it at all.
   */
  safety: "safe" | "tested" | "blind";
  /** Code before and after; a test holds the rule to these. */
  examples: [string, string][];
  find(tree: Tree): Rewrites;
}

export function defineRule(rule: Rule): Rule {
  return rule;
}

export type Condition = (tree: Tree, node: AnyNode, holes: Record<string, AnyNode>) => boolean;

/** A pattern, what it may become, and when. In a replacement, `$new` is a name that the program does not use. */
export type Shape = [from: string, to: string | string[], when?: Condition];

export const onlyTruth: Condition = (tree, node) => likelyUseOf(tree, node) !== "value";
export const valueUnused: Condition = (tree, node) => likelyUseOf(tree, node) === "nothing";

/** The `find` of a rule that is a table of patterns. */
export function byShape(...shapes: Shape[]): Rule["find"] {
  const table = shapes.map(([from, to, when]) => ({ pattern: new Pattern(from), templates: [to].flat(), when }));
  return (tree) => {
    const found: Splice[] = [];
    for (const { pattern, templates, when } of table) {
      for (const node of pattern.candidates(tree)) {
        const holes = pattern.match(tree, node);
        if (!holes || (when && !when(tree, node, holes as Record<string, AnyNode>))) continue;
        for (const template of templates) {
          const pieces = template.includes("$new") ? { ...holes, new: freshName(tree) } : holes;
          found.push(tree.replace(node, fill(tree, template, pieces)));
        }
      }
    }
    return found;
  };
}
