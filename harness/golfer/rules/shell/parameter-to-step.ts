import { arrowOf, plainArrows } from "../../../syntax/functions.ts";
import { bodyOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "assignment for a default parameter",
  safety: "tested",
  examples: [["(a,d=a*2)=>d*d", "a=>(d=a*2,d*d)", { calls: ["3"] }]],
  *find(tree: Tree): Rewrites {
    for (const arrow of plainArrows(tree)) {
      const last = arrow.params.at(-1);
      if (last?.type !== "AssignmentPattern") continue;
      const { steps, result } = bodyOf(tree, arrow);
      const parameters = tree.js`${arrow.params.slice(0, -1)}`;
      yield tree.replace(arrow, arrowOf(parameters, [`(${tree.text(last)})`, ...steps], result && tree.js`${result}`));
    }
  },
});
