import type { AnyNode } from "acorn";
import { callsOn, soleDefinitions } from "../../../syntax/definitions.ts";
import { outermost } from "../../../syntax/functions.ts";
import { freshName } from "../../../syntax/names.ts";
import { numberOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "remember the last item instead of looking it up",
  safety: "tested",
  examples: [["r=[1];for(;c--;)r.push(r.at(-1)*2)", "a=1,r=[a];for(;c--;)a=a*2,r.push(a)", "c=3,r=0"]],
  *find(tree: Tree): Rewrites {
    for (const { variable, node, value } of soleDefinitions(tree)) {
      if (value.type !== "ArrayExpression" || node.type !== "AssignmentExpression") continue;
      const lookups = callsOn(tree, variable, "at").filter(({ args }) => numberOf(args[0]) === -1);
      const indexed = variable.reads
        .map((read) => tree.parent(read))
        .filter((node) => tree.isOperand(node) && "computed" in node && node.computed);
      const name = freshName(tree);
      const uses = [...lookups.map(({ node }) => node), ...indexed].map((node) => tree.replace(node, name));
      const [first, pushes] = [value.elements.at(-1), callsOn(tree, variable, "push")];
      if (uses.length === 0 || !first || pushes.length === 0) continue;
      const stores = [
        { node, item: first },
        ...pushes.map((push) => ({ node: push.node, item: push.args[0] as AnyNode })),
      ].map(({ node: step, item }) =>
        tree.replace(step, [`${name}=${tree.edited(item, uses)}`, tree.edited(step, [tree.replace(item, name)])]),
      );
      yield tree.merge(outermost([...uses, ...stores]));
    }
  },
});
