import { outermost } from "../../../syntax/functions.ts";
import { type NodeOf, propertyName } from "../../../syntax/nodes.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "arrays for records",
  safety: "tested",
  examples: [["for({v,k}of[{v:5,k:1},{v:4,k:2}])g(v,k)", "for([v,k]of[[5,1],[4,2]])g(v,k)", ""]],
  *find(tree: Tree): Rewrites {
    const shapeOf = ({ properties }: NodeOf<"ObjectExpression" | "ObjectPattern">): string[] =>
      properties.map((property) => (property.type === "Property" ? tree.text(property.key) : "..."));
    const objects = tree.all("ObjectExpression");
    for (const shape of new Set(objects.map((object) => shapeOf(object).join()))) {
      const keys = shape.split(",");
      const splices: Splice[] = [];
      for (const node of tree.nodes.toReversed()) {
        if (node.type === "MemberExpression" && keys.includes(propertyName(node) ?? "?")) {
          splices.push({
            start: node.property.start - 1,
            end: node.end,
            text: `[${keys.indexOf(propertyName(node) ?? "")}]`,
          });
        } else if (node.type === "ObjectExpression" || node.type === "ObjectPattern") {
          const own = shapeOf(node);
          if (own.length === 0 || !own.every((key) => keys.includes(key))) continue;
          const values = keys.map(
            (key) => (node.properties[own.indexOf(key)] as NodeOf<"Property"> | undefined)?.value,
          );
          splices.push(
            tree.replace(node, `[${values.map((value) => (value ? tree.edited(value, outermost(splices)) : ""))}]`),
          );
        }
      }
      if (splices.length > 1) yield tree.merge(outermost(splices));
    }
  },
});
