import type { AnyNode } from "acorn";
import { type NodeOf, numberOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Keys that differ at all mostly do so in their first letters. */
const POSITIONS = [0, 1, 2, 3];
/** A value becomes a place in a text, so a huge one must not make a huge text. */
const FURTHEST_PLACE = 99;

function keyText(property: AnyNode): string | undefined {
  if (property.type !== "Property" || property.computed) return undefined;
  return property.key.type === "Identifier"
    ? property.key.name
    : (stringOf(property.key) ?? numberOf(property.key)?.toString());
}

export default defineRule({
  name: "key by a distinguishing part",
  safety: "tested",
  examples: [
    ["({north:0,east:1,south:2,west:3})[s]", '"nesw".search(s[0])', 's="north"', 's="west"'],
    ["({north:7,south:20})[s]", "({n:7,s:20})[s[0]]", 's="north"', 's="south"'],
    ['({A:"T",T:"A"})[c]', '"TA"["AT".search(c)]', 'c="A"', 'c="T"'],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const node of tree.all("MemberExpression")) {
      const { object, property } = node;
      if (object.type !== "ObjectExpression" || !node.computed) continue;
      const keys = object.properties.map(keyText);
      if (keys.length < 2 || !keys.every((key) => key !== undefined)) continue;
      const values = object.properties.map((entry) => (entry as NodeOf<"Property">).value);
      const isWhole = keys.every((key) => key.length === 1);
      for (const position of isWhole ? [0] : POSITIONS) {
        const parts = keys.map((key) => key[position] ?? "");
        if (parts.includes("") || new Set(parts).size < parts.length) continue;
        const part = isWhole ? js`${property}` : js`${property}[${position}]`;
        yield tree.replace(
          node,
          `{${parts.map((key, index) => js`${JSON.stringify(key)}:${values[index]}`)}}[${part}]`,
        );
        const places: string[] = [];
        for (const [index, value] of values.entries())
          places[Math.min(numberOf(value) ?? -1, FURTHEST_PLACE)] = parts[index] as string;
        const letters = values.map(stringOf).join("");
        const table = letters.length === values.length ? spellString(letters) : js`[${values}]`;
        for (const method of ["search", "indexOf"]) {
          const placeIn = (text: string): string => `${spellString(text)}.${method}(${part})`;
          if (places.length > 0) yield tree.replace(node, placeIn(Array.from(places, (key) => key ?? " ").join("")));
          yield tree.replace(node, `${table}[${placeIn(parts.join(""))}]`);
        }
      }
    }
  },
});
