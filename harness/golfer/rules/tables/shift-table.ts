import { numberOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "pad a table instead of shifting its index",
  safety: "tested",
  examples: [
    ["[4,5][n-1]", "[,4,5][n]", "n=1", "n=2"],
    ['"ab"[n-1]', '"0ab"[n]', "n=1", "n=2"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("MemberExpression")) {
      const { object, property } = node;
      if (property.type !== "BinaryExpression" || property.operator !== "-" || numberOf(property.right) !== 1) continue;
      const text = stringOf(object);
      if (object.type === "ArrayExpression") yield tree.replace(node, tree.js`[,${object.elements}][${property.left}]`);
      if (text) yield tree.replace(node, tree.js`${spellString(`0${text}`)}[${property.left}]`);
    }
  },
});
