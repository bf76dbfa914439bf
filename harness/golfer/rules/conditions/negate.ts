import { negated } from "../../../syntax/negation.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "turn a condition round",
  safety: "tested",
  examples: [
    ["!c?x:y", "c?y:x", "c=1,x=2,y=3", "c=0,x=2,y=3"],
    ["a>=b?x:y", "a<b?y:x", "a=b=1,x=2,y=3", "a=0,b=1,x=2,y=3"],
    ["!(a<b||c)", "a>=b&&!c", "a=b=c=0", "a=b=c=1", "a=c=0,b=1"],
    ["a>=b&&g();h()", "a<b||g();h()", "a=b=1", "a=0,b=1"],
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
