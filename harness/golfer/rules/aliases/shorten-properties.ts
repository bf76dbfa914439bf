import type { AnyNode } from "acorn";
import { SHORT_NAMES } from "../../../syntax/names.ts";
import { type NodeOf, propertyName } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** The names that the program writes as keys of its own objects, with every place that spells one. */
function ownProperties(tree: Tree): Map<string, AnyNode[]> {
  const places = new Map<string, AnyNode[]>();
  for (const node of tree.all("Property")) {
    if (!node.computed && node.key.type === "Identifier")
      places.set(node.key.name, [...(places.get(node.key.name) ?? []), node]);
  }
  for (const member of tree.all("MemberExpression")) places.get(propertyName(member) ?? "")?.push(member);
  return places;
}

export default defineRule({
  name: "one-letter property names",
  safety: "tested",
  examples: [["p={width:1};p.width", "p={a:1};p.a", ""]],
  *find(tree: Tree): Rewrites {
    const properties = ownProperties(tree);
    const taken = new Set([...properties.keys(), ...tree.all("MemberExpression").map(propertyName)]);
    const names = SHORT_NAMES.filter((name) => !taken.has(name));
    for (const [name, places] of properties) {
      const short = name.length > 1 && names.shift();
      if (!short) continue;
      const splices = places.map((place) => {
        const { start, end } = "key" in place ? place.key : (place as NodeOf<"MemberExpression">).property;
        return { start, end, text: "shorthand" in place && place.shorthand ? `${short}:${name}` : short };
      });
      yield tree.merge(splices);
    }
  },
});
