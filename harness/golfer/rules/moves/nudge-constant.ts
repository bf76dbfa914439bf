import { numberOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";
import { isTable } from "./table.ts";

/** About a word; a longer text is likely output, so only its ends are tried. */
const LONGEST_TRIMMED = 12;

function nearby(value: number, length: number): number[] {
  const shorter =
    length > 1 ? [10 ** (length - 1) - 1, Number(value.toPrecision(1)), 10 ** Math.ceil(Math.log10(value)), 9] : [];
  return [value + 1, value - 1, ...shorter];
}

export default defineRule({
  name: "nudge a constant",
  safety: "blind",
  examples: [
    ["x<100?x:0", "x<99?x:0", "x=98", "x=100"],
    ['s=="yes"', 's=="ye"', 's="no"'],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("Literal", "TemplateLiteral")) {
      const [value, text] = [numberOf(node), stringOf(node)];
      if (!tree.isOperand(node) || isTable(tree.parent(node))) continue;
      if (value !== undefined) {
        for (const other of new Set(nearby(value, node.end - node.start))) yield tree.replace(node, other);
      } else if (text) {
        const characters = [...text];
        const places = characters.length > LONGEST_TRIMMED ? [0, characters.length - 1] : characters.keys();
        for (const place of places) yield tree.replace(node, spellString(characters.toSpliced(place, 1).join("")));
      }
    }
    for (const quasi of tree.all("TemplateElement")) {
      if (/^\s+$/.test(quasi.value.raw)) yield { start: quasi.start, end: quasi.end, text: "" };
    }
  },
});
