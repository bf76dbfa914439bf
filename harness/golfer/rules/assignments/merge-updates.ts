import { methodCallOf } from "../../../syntax/nodes.ts";
import { runsOf, spliceRun } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "one update for two",
  safety: "tested",
  examples: [
    ["t+=a;t-=b;t", "t+=a-b;t", "t=1,a=5,b=2"],
    ["t*=10;t+=d;t", "t=t*10+d;t", "t=4,d=2"],
    ["l.push(a);l.push(b);l", "l.push(a,b);l", "l=[],a=1,b=2"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const run of runsOf(tree)) {
      for (const [index, { node: first }] of run.steps.entries()) {
        const second = run.steps[index + 1]?.node;
        const [one, other] = [methodCallOf(first), methodCallOf(second)];
        if (one?.method === "push" && other && tree.text(one.callee) === tree.text(other.callee))
          yield spliceRun(run, index, 2, js`${one.receiver}.push(${[...one.args, ...other.args]})`);
        if (first.type !== "AssignmentExpression" || second?.type !== "AssignmentExpression") continue;
        const [target, operator] = [tree.text(first.left), second.operator.slice(0, -1)];
        if (target !== tree.text(second.left) || operator === "") continue;
        const before =
          first.operator === "=" ? js`${first.right}` : js`(${target}${first.operator.slice(0, -1)}${first.right})`;
        yield spliceRun(run, index, 2, js`(${target}${first.operator}${first.right}${operator}${second.right})`);
        yield spliceRun(run, index, 2, js`(${target}=${before}${operator}${second.right})`);
      }
    }
  },
});
