import { plainArrows } from "../../../syntax/functions.ts";
import { allExpressions, asSequence, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "return a value that nobody reads",
  safety: "tested",
  examples: [["l.forEach(n=>{g(n)})", "l.forEach(n=>g(n))", "l=[1,2]"]],
  *find(tree: Tree): Rewrites {
    for (const arrow of plainArrows(tree)) {
      const steps = arrow.body.type === "BlockStatement" ? stepsOf(tree, arrow.body) : [];
      if (steps.length > 0 && allExpressions(steps))
        yield tree.replace(arrow, tree.js`(${arrow.params})=>(${asSequence(steps)})`);
    }
  },
});
