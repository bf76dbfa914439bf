import { stringOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "loose equality",
  safety: "tested",
  examples: [
    ["a===b", "a==b", "a=1,b=1", "a=1,b=2"],
    ['c=="7"', "c==7", 'c="7"', 'c="8"'],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("BinaryExpression")) {
      if (/^[!=]==$/.test(node.operator))
        yield tree.replace(node, tree.js`${node.left}${node.operator.slice(0, 2)}${node.right}`);
    }
    for (const node of tree.all("Literal")) {
      if (/^\d+$/.test(stringOf(node) ?? "")) yield tree.replace(node, Number(node.value));
    }
  },
});
