import { isFunction } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "drop parentheses",
  safety: "blind",
  examples: [
    ["a*(b+c)", "a*b+c"],
    ["(a=b)>c", "a=b>c"],
    ["c?(a,b):d", "a,c?b:d"],
  ],
  *find(tree: Tree): Rewrites {
    const { code } = tree;
    for (const node of tree.operands) {
      const { start, end } = node;
      const parent = tree.parent(node);
      if (code[start - 1] !== "(" || code[end] !== ")" || !tree.isOperand(parent)) continue;
      if (parent.type !== "CallExpression") yield { start: start - 1, end: end + 1, text: ` ${tree.text(node)} ` };
      if (node.type !== "SequenceExpression" || isFunction(parent)) continue;
      const rest = tree.edited(parent, [tree.replace(node, node.expressions.slice(1))]);
      yield tree.replace(parent, [node.expressions[0], rest]);
    }
  },
});
