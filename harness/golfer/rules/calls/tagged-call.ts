import { methodCallOf, stringOf } from "../../../syntax/nodes.ts";
import { spellTemplateText } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "tagged-template call",
  safety: "safe",
  examples: [['a.join("-")', "a.join`-`", "a=[1,2]"]],
  *find(tree: Tree): Rewrites {
    const definesOwn = /[{,](join|split)\b|\.(join|split)=/.test(tree.code) || tree.code.includes("class");
    for (const node of definesOwn ? [] : tree.all("CallExpression")) {
      const call = methodCallOf(node);
      const text = call?.args.length === 1 ? stringOf(call.args[0]) : undefined;
      if (text === undefined || !/^(join|split)$/.test(call?.method ?? "") || tree.text(node).includes("?.")) continue;
      yield tree.replace(node, tree.js`${node.callee}\`${spellTemplateText(text)}\``);
    }
  },
});
