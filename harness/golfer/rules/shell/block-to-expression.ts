import { arrowOf, plainArrows } from "../../../syntax/functions.ts";
import { allExpressions, bodyOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "comma expression for a block",
  safety: "safe",
  examples: [["n=>{k=n%7;return k*k}", "n=>(k=n%7,k*k)", { calls: ["10"] }]],
  *find(tree: Tree): Rewrites {
    for (const arrow of plainArrows(tree)) {
      if (arrow.body.type !== "BlockStatement" || tree.code.includes("use strict")) continue;
      const { steps, result } = bodyOf(tree, arrow);
      if (result && allExpressions(steps))
        yield tree.replace(arrow, arrowOf(tree.js`${arrow.params}`, steps, tree.js`${result}`));
    }
  },
});
