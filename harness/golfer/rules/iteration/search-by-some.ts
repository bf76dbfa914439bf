import { iterationsOf, replaceIteration } from "../../../syntax/iterations.ts";
import { freshNames } from "../../../syntax/names.ts";
import { allExpressions, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "some for a loop that leaves early",
  safety: "tested",
  examples: [
    ["l=>{for(x of l)if(x<0)return 0;return 1}", "l=>{return l.some(x=>x<0)?0:1}", { calls: ["[1,-2]", "[1,2]"] }],
    ["l=>{for(x of l)if(x<0)return x;return 1}", "l=>{return l.find(x=>x<0)??1}", { calls: ["[1,-2,-3]", "[1,2]"] }],
    ["for(x of l){if(x<0)break;t+=x}", "l.some(x=>x<0||(t+=x,0))", "l=[1,2,-1,4],t=0", "l=[1,2],t=0"],
  ],
  *find(tree: Tree): Rewrites {
    for (const iteration of iterationsOf(tree)) {
      const { run, index, source, parameters, body, splices } = iteration;
      const steps = stepsOf(tree, body);
      const at = steps.findIndex(({ isExpression }) => !isExpression);
      const branch = steps[at]?.node;
      if (!iteration.isLoop || branch?.type !== "IfStatement" || branch.alternate) continue;
      if (!allExpressions(steps.slice(at + 1))) continue;
      const texts = steps.map(({ node }) => tree.edited(node, splices));
      const rest = at + 1 < steps.length ? `||(${texts.slice(at + 1)},0)` : "";
      const visit = (method: string, found: string = ""): string =>
        `${source}.${method}((${parameters})=>(${[...texts.slice(0, at), tree.edited(branch.test, splices) + found + rest]}))`;
      const { consequent } = branch;
      const after = run.steps[index + 1]?.node;
      if (consequent.type === "BreakStatement") yield replaceIteration(iteration, visit("some"));
      if (consequent.type !== "ReturnStatement" || !consequent.argument) continue;
      const result = tree.edited(consequent.argument, splices);
      if (after?.type !== "ReturnStatement") {
        yield replaceIteration(iteration, `if(${visit("some")})return ${result}`);
        continue;
      }
      const kept = freshNames(tree)[1];
      for (const search of [
        `${visit("some")}?${result}:`,
        `${visit("find")}??`,
        `${visit("some", `&&[${kept}=${result}]`)}?${kept}:`,
      ])
        yield replaceIteration(iteration, tree.js`return ${search}${after.argument}`, index + 1);
      yield replaceIteration(iteration, `return ${visit("findIndex")}`, index + 1);
    }
  },
});
