import { outermost } from "../../../syntax/functions.ts";
import { freshNames } from "../../../syntax/names.ts";
import { propertyName } from "../../../syntax/nodes.ts";
import { overlaps } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "variables for the fields of a lone object",
  safety: "tested",
  examples: [["p={x:1,y:2};g(p.x+p.y)", "p=(a=1,b=2);g(a+b)", ""]],
  *find(tree: Tree): Rewrites {
    const objects = tree.all("ObjectExpression");
    for (const object of objects) {
      const fields = object.properties.flatMap((field) =>
        field.type === "Property" && !field.computed && field.key.type === "Identifier"
          ? [{ key: field.key.name, value: field.value }]
          : [],
      );
      if (fields.length === 0 || fields.length < object.properties.length) continue;
      const names = new Map(fields.map(({ key }, index) => [key, freshNames(tree)[index] as string]));
      const uses = tree.all("MemberExpression").filter((member) => names.has(propertyName(member) ?? ""));
      if (uses.length === 0) continue;
      const splices = outermost(uses.toReversed().map((use) => tree.replace(use, names.get(propertyName(use) ?? ""))));
      const assignments = fields.map(({ key, value }) => `${names.get(key)}=${tree.edited(value, splices)}`);
      yield tree.merge([tree.replace(object, assignments), ...splices.filter((splice) => !overlaps(splice, object))]);
    }
  },
});
