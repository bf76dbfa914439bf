import { stringOf } from "../../../syntax/nodes.ts";
import { spellTemplateText } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "tagged-template call of any function",
  safety: "tested",
  examples: [['s.indexOf("a")', "s.indexOf`a`", 's="cba"', 's="b"']],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("CallExpression")) {
      const text = node.arguments.length === 1 ? stringOf(node.arguments[0]) : undefined;
      if (text !== undefined) yield tree.replace(node, tree.js`${node.callee}\`${spellTemplateText(text)}\``);
    }
  },
});
