import { isFunction } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "drop parentheses",
  safety: "blind",
  examples: [
    ["a*(b+c)", "a*b+c", "a=1,b=2,c=3"],
    ["(a=b)>c", "a=b>c", "let a,b=2,c=1", "let a,b=1,c=2"],
    ["c?(a,b):d", "a,c?b:d", "c=1,a=2,b=3,d=4", "c=0,a=2,b=3,d=4"],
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
