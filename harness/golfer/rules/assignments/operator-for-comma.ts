import { seemsPure } from "../../../syntax/effects.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** One operator joins them all, which seldom keeps the value of a longer sequence. */
const MOST_OPERANDS = 3;

export default defineRule({
  name: "an operator for a comma",
  safety: "tested",
  examples: [["n=>(g(n),t)", "n=>g(n)|t", { given: "t=0,g=n=>t+=n", calls: ["3", "4"] }]],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("SequenceExpression")) {
      const { expressions } = node;
      if (expressions.length > MOST_OPERANDS || tree.parent(node).type === "ExpressionStatement") continue;
      const texts = expressions.map((operand) => tree.js`${operand}`);
      for (const operator of ["|", "&&", "||", "+", "*", "&"]) yield tree.replace(node, texts.join(operator));
      if (expressions.length === 2) yield tree.replace(node, `${texts[0]}?${texts[1]}:${texts[1]}`);
    }
    for (const node of tree.all("BinaryExpression", "LogicalExpression")) {
      if (/^(\||&&)$/.test(node.operator) && !seemsPure(node.left)) yield tree.replace(node, [node.left, node.right]);
    }
  },
});
