import { isWithin, type NodeOf, ownNodes } from "../../../syntax/nodes.ts";
import { removal, runsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Any call saves about the same, so a few are enough to try. */
const MOST_HOSTS = 4;

export default defineRule({
  name: "hide work in an ignored argument",
  safety: "tested",
  examples: [
    ["t=0;r=a.pop()", "r=a.pop(t=0)", "a=[1,2],t=r=9"],
    ["s=0,a.map(g),s", "a.map(g,s=0),s", "a=[1,2],s=9,g=x=>s+=x"],
  ],
  *find(tree: Tree): Rewrites {
    for (const { steps, isExpression } of runsOf(tree)) {
      for (const [index, { node, text }] of steps.entries()) {
        if (!tree.isOperand(node) || (isExpression && index === steps.length - 1)) continue;
        const neighbours = [steps[index + 1], steps[index - 1]].flatMap((step) => (step ? ownNodes(step.node) : []));
        const hosts = neighbours.filter(
          (host) => host.type === "CallExpression" && !isWithin(node, host) && !isWithin(host, node),
        );
        for (const host of hosts.slice(0, MOST_HOSTS) as NodeOf<"CallExpression">[]) {
          const added = { start: host.end - 1, end: host.end - 1, text: host.arguments.length > 0 ? `,${text}` : text };
          yield tree.merge([removal(tree, node), added]);
        }
      }
    }
  },
});
