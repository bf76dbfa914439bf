import type { AnyNode } from "acorn";
import { stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Words that differ at all mostly do so in their first letters. */
const MOST_PLACES = 4;

/** The texts that an expression may yield, if it is a literal or a lookup in a literal table. */
function choicesOf(node: AnyNode): (AnyNode | null)[] {
  const table = node.type === "MemberExpression" ? node.object : undefined;
  if (table?.type === "ArrayExpression") return table.elements;
  if (table?.type !== "ObjectExpression") return [node];
  return table.properties.map((property) => (property.type === "Property" ? property.value : null));
}

export default defineRule({
  name: "compare one letter instead of the word",
  safety: "tested",
  examples: [
    ['s=="north"', 's[0]=="n"', 's="north"', 's="south"'],
    ['s=="north"', 's>"n"', 's="north"', 's="east"'],
    ['s==["left","right"][n]', 's[0]==["l","r"][n]', 's="left",n=0', 's="left",n=1', 's="right",n=1'],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("BinaryExpression")) {
      if (node.operator !== "==" && node.operator !== "!=") continue;
      for (const [subject, known] of [
        [node.left, node.right],
        [node.right, node.left],
      ] as [AnyNode, AnyNode][]) {
        const choices = choicesOf(known);
        const words = choices.map((choice) => stringOf(choice) ?? "");
        const shortest = Math.min(...words.map((word) => word.length));
        if (words.length === 0 || shortest < 2) continue;
        for (let place = 0; place < Math.min(shortest, MOST_PLACES); place++) {
          const letters = choices.map((choice, index) =>
            tree.replace(choice as AnyNode, spellString(words[index]?.[place] ?? "")),
          );
          yield tree.replace(node, tree.js`${subject}[${place}]${node.operator}${tree.edited(known, letters)}`);
        }
        const initial = stringOf(known)?.charCodeAt(0);
        for (const code of initial === undefined ? [] : [initial, initial + 1]) {
          for (const sign of "<>")
            yield tree.replace(node, tree.js`${subject}${sign}${spellString(String.fromCharCode(code))}`);
        }
        for (const place of initial === undefined ? [] : [shortest - 1, shortest]) {
          for (const sign of ["", "!"]) yield tree.replace(node, tree.js`${sign}${subject}[${place}]`);
        }
      }
    }
  },
});
