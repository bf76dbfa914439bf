import { iterationsOf, replaceIteration } from "../../../syntax/iterations.ts";
import { hasJump } from "../../../syntax/nodes.ts";
import { allExpressions, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "map for a loop",
  safety: "tested",
  examples: [
    ["for(x of l)t+=x", "l.map(x=>t+=x)", "l=[4,5,6],t=0"],
    ["for(i=0;i<l.length;i++)t+=l[i]*i", "l.map((a,i)=>t+=a*i)", "l=[4,5,6],t=0"],
    ["for(i=0;i<n;i++)t+=i", "[...Array(n)].map((a,i)=>t+=i)", "n=4,t=0"],
  ],
  *find(tree: Tree): Rewrites {
    for (const iteration of iterationsOf(tree)) {
      const { source, parameters, body, splices } = iteration;
      if (!iteration.isLoop || hasJump(body)) continue;
      const steps = stepsOf(tree, body);
      const callback = allExpressions(steps)
        ? `(${steps.map(({ node }) => tree.edited(node, splices))})`
        : `{${tree.edited(body, splices)}}`;
      yield replaceIteration(iteration, `${source}.map((${parameters})=>${callback})`);
    }
  },
});
