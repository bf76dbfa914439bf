import { numberOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** The last printable character that takes one byte. */
const GREATEST_CODE = 126;

export default defineRule({
  name: "a string for a table",
  safety: "tested",
  examples: [
    ["[3,1,4,1,5,9][n]+k", '+"314159"[n]+k', "n=0,k=1", "n=5,k=1"],
    ['["a","b","c"][n]', '"abc"[n]', "n=0", "n=2"],
    ["[31,28,30][n]", '28+ +"302"[n]', "n=0", "n=1", "n=2"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("ArrayExpression")) {
      const items = node.elements.map((item) => numberOf(item) ?? stringOf(item));
      if (items.length < 2 || items.includes(undefined)) continue;
      const lookup = tree.parent(node);
      if (items.every((item) => String(item).length === 1)) yield tree.replace(node, spellString(items.join("")));
      if (lookup.type !== "MemberExpression" || !lookup.computed || !items.every((item) => typeof item === "number"))
        continue;
      const least = items.every((item) => item >= 0 && item < 10) ? 0 : Math.min(...items);
      const digits = items.map((item) => item - least).join("");
      if (digits.length === items.length)
        yield tree.replace(lookup, tree.js`${least ? `${least}+ ` : ""}+"${digits}"[${lookup.property}]`);
      if (items.every((item) => Number.isInteger(item) && item > 0 && item <= GREATEST_CODE))
        yield tree.replace(lookup, tree.js`Buffer(${spellString(String.fromCharCode(...items))})[${lookup.property}]`);
    }
  },
});
