import type { AnyNode } from "acorn";
import { chainOf, methodCallOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** The pieces that a sum or a template joins, with fixed text as strings. */
function piecesOf(node: AnyNode): (AnyNode | string)[] {
  if (node.type !== "TemplateLiteral") return chainOf(node, "+").map((piece) => stringOf(piece) ?? piece);
  return node.quasis.flatMap(({ value }, index) => [value.cooked ?? "", node.expressions[index] ?? ""]);
}

export default defineRule({
  name: "a replacement pattern for a callback",
  safety: "tested",
  examples: [
    ['s.replace(/(.)(.)/g,(m,a,b)=>b+"-"+a)', 's.replace(/(.)(.)/g,"$2-$1")', 's="abcde"'],
    ['s.replace(/x/,m=>"$"+m+m)', 's.replace(/x/,"$$$&$&")', 's="axb"'],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("CallExpression")) {
      const { method = "", args: [, callback] = [] } = methodCallOf(node) ?? {};
      if (!method.startsWith("replace") || callback?.type !== "ArrowFunctionExpression") continue;
      const names = callback.params.map((parameter) => tree.text(parameter));
      const parts = piecesOf(callback.body).map((piece) => {
        if (typeof piece === "string") return piece.split("$").join("$$");
        const group = names.indexOf(tree.text(piece));
        return group < 0 ? undefined : `$${group || "&"}`;
      });
      if (!parts.includes(undefined)) yield tree.replace(callback, spellString(parts.join("")));
    }
  },
});
