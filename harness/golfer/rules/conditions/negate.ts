import { negated } from "../../../syntax/negation.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "turn a condition round",
  safety: "tested",
  examples: [
    ["!c?x:y", "c?y:x"],
    ["a>=b?x:y", "a<b?y:x"],
    ["!(a<b||c)", "a>=b&&!c"],
    ["a>=b&&g()", "a<b||g()"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const node of tree.all("ConditionalExpression"))
      yield tree.replace(node, js`${negated(tree, node.test)}?${node.alternate}:${node.consequent}`);
    for (const node of tree.all("LogicalExpression")) {
      if (node.operator === "??") continue;
      yield tree.replace(node, js`${negated(tree, node.left)}${node.operator === "&&" ? "||" : "&&"}${node.right}`);
      yield tree.replace(node, `!${negated(tree, node)}`);
    }
    for (const node of tree.all("UnaryExpression")) {
      if (node.operator === "!" && node.argument.type !== "Identifier")
        yield tree.replace(node, negated(tree, node.argument));
    }
  },
});
