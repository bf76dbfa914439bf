import { chainOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString, spellTemplateText } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "template or concatenation, whichever is shorter",
  safety: "tested",
  examples: [
    ['"("+a+","+b+")"', "`(${a},${b})`", "a=1,b=2"],
    ["`${a}:`", 'a+":"', "a=1"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("BinaryExpression")) {
      const parts = chainOf(node, "+");
      if (parts.length < 2 || !parts.some((part) => stringOf(part) !== undefined || part.type === "TemplateLiteral"))
        continue;
      const pieces = parts.map((part) => {
        const text = stringOf(part);
        if (text !== undefined) return spellTemplateText(text);
        return part.type === "TemplateLiteral" ? tree.text(part).slice(1, -1) : tree.js`\${${part}}`;
      });
      yield tree.replace(node, `\`${pieces.join("")}\``);
    }
    for (const node of tree.all("TemplateLiteral")) {
      if (node.expressions.length === 0 || !tree.isOperand(node)) continue;
      const pieces = node.quasis.flatMap(({ value: { cooked } }, index) => [
        cooked && spellString(cooked),
        tree.js`${node.expressions[index]}`,
      ]);
      yield tree.replace(node, pieces.filter(Boolean).join("+"));
      yield tree.replace(node, ['""', ...pieces.filter(Boolean)].join("+"));
    }
  },
});
