import { iterationsOf, replaceIteration } from "../../../syntax/iterations.ts";
import { asStatements, type StepPiece } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "loop for a map",
  safety: "tested",
  examples: [
    ["l.map(x=>t+=x);g(t)", "for(x of l)t+=x;g(t)", "l=[1,2],t=0"],
    ["l=>(l.map(x=>t+=x),t)", "l=>{for(x of l)t+=x;return t}", { given: "t=0", calls: ["[1,2]"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const iteration of iterationsOf(tree)) {
      const { run, index, source, parameters, body } = iteration;
      if (iteration.isLoop || !/^([\w$]+|\[.*\])$/.test(parameters)) continue;
      const loop = tree.js`for(${parameters} of ${source})${body}`;
      const owner = tree.parent(run.node);
      if (!run.isExpression) yield replaceIteration(iteration, loop);
      else if (owner.type === "ArrowFunctionExpression" && index < run.steps.length - 1) {
        const steps = (run.steps as StepPiece[]).with(index, loop);
        yield tree.replace(
          owner,
          tree.js`(${owner.params})=>{${asStatements(steps.slice(0, -1))}return ${run.steps.at(-1)?.text}}`,
        );
      }
    }
  },
});
