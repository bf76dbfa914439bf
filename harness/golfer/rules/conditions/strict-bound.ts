import type { AnyNode } from "acorn";
import { MIRRORED } from "../../../syntax/negation.ts";
import { isComparison, numberOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** The numbers or characters just below and above a constant. */
function neighbours(node: AnyNode): [string, string] | undefined {
  const [number, text] = [numberOf(node), stringOf(node)];
  if (number !== undefined) return [`(${number - 1})`, `(${number + 1})`];
  if (!text) return undefined;
  const shifted = (by: number): string => spellString(String.fromCharCode(text.charCodeAt(0) + by));
  return [text.length > 1 ? spellString(text.slice(0, 1)) : shifted(-1), shifted(1)];
}

export default defineRule({
  name: "a strict bound",
  safety: "tested",
  examples: [
    ["n<=8", "n<9", "n=8", "n=9"],
    ["n%3==0", "n%3<1", "n=6", "n=7"],
    ['c=="("', 'c<")"', 'c="("', 'c=")"'],
    ["n!=1", "n>1", "n=1", "n=2"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("BinaryExpression")) {
      if (!isComparison(node)) continue;
      for (const [subject, bound, operator] of [
        [node.left, node.right, node.operator],
        [node.right, node.left, MIRRORED[node.operator] ?? node.operator],
      ] as const) {
        const [below, above] = neighbours(bound) ?? [];
        if (!below) continue;
        const compare = (relation: string, other: Piece): Splice =>
          tree.replace(node, tree.js`${subject}${relation}${other}`);
        if (operator === "<=" || operator === "==") yield compare("<", above);
        if (operator === ">=" || operator === "==") yield compare(">", below);
        if (operator === "!=") yield* [compare(">", bound), compare("<", bound)];
      }
    }
  },
});
