import type { AnyNode } from "acorn";
import { assignedVariable } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "give an assignment a step of its own",
  safety: "tested",
  examples: [
    ["r=g(k=n%5)+k", "k=n%5,r=g(k)+k", "n=7,k=r=0"],
    ["t+=i++;t", "t+=i,i++;t", "t=5,i=2"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("AssignmentExpression", "UpdateExpression")) {
      const name = assignedVariable(node)?.name;
      const isStep = (outer: AnyNode): boolean =>
        !tree.isOperand(tree.parent(outer)) || /^(Sequence|Arrow)/.test(tree.parent(outer).type);
      const step = isStep(node) ? undefined : tree.closest(node, isStep);
      if (!name || !step || !tree.isOperand(step)) continue;
      const rest = tree.edited(step, [tree.replace(node, name)]);
      yield tree.replace(step, node.type === "UpdateExpression" && !node.prefix ? [rest, node] : [node, rest]);
    }
  },
});
