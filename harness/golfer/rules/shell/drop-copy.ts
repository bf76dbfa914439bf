import { dropDefinition } from "../../../syntax/definitions.ts";
import { renaming } from "../../../syntax/names.ts";
import { definitionOf, methodCallOf } from "../../../syntax/nodes.ts";
import { overlaps } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "use the original instead of a copy",
  safety: "tested",
  examples: [
    ["n=>(k=n,g(k--),k)", "n=>(g(n--),n)", { calls: ["3"] }],
    ["l=>(s=l.sort(),s[0])", "l=>(l.sort(),l[0])", { calls: ["[2,1,3]"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("AssignmentExpression", "VariableDeclarator")) {
      const definition = definitionOf(node);
      const copy = tree.variableOf(definition?.id);
      if (!copy || !definition) continue;
      const { value } = definition;
      const call = methodCallOf(value);
      const original = call && /^(sort|reverse|fill)$/.test(call.method) ? call.receiver : value;
      if (original.type !== "Identifier") continue;
      const renames = renaming(tree, copy, original.name).filter((splice) => !overlaps(splice, node));
      yield tree.merge([...renames, original === value ? dropDefinition(tree, node) : tree.replace(node, value)]);
    }
  },
});
