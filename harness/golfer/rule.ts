import type { AnyNode } from "acorn";
import { likelyUseOf } from "../syntax/effects.ts";
import { freshName } from "../syntax/names.ts";
import { fill, Pattern } from "../syntax/pattern.ts";
import type { Splice } from "../syntax/splice.ts";
import type { Tree } from "../syntax/tree.ts";
import type { Example } from "./rules/example.ts";
import type { Strategy } from "./strategy.ts";

export type Rewrites = Iterable<Splice>;

/** A strategy that is one trick of golf, and proposes the same edits whenever it sees the same code. */
export interface Rule extends Strategy {
  /** Code before and after; a test holds the rule to these. */
  examples: Example[];
}

/** It keeps the rule's own type, so that one which needs no insight can be called without. */
export function defineRule<Defined extends Rule>(rule: Defined): Defined {
  return rule;
}

export type Condition = (tree: Tree, node: AnyNode, holes: Record<string, AnyNode>) => boolean;

/** A pattern, what it may become, and when. In a replacement, `$new` is a name that the program does not use. */
export type Shape = [from: string, to: string | string[], when?: Condition];

export const onlyTruth: Condition = (tree, node) => likelyUseOf(tree, node) !== "value";
export const valueUnused: Condition = (tree, node) => likelyUseOf(tree, node) === "nothing";

/** The `find` of a rule that is a table of patterns. */
export function byShape(...shapes: Shape[]): (tree: Tree) => Rewrites {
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
