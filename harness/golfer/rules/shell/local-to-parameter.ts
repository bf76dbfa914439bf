import { arrowOf, plainArrows } from "../../../syntax/functions.ts";
import { bodyOf } from "../../../syntax/runs.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "default parameter for a local",
  safety: "tested",
  examples: [
    ["(a,b)=>{let d=a-b;return d*d}", "(a,b,d=a-b)=>d*d", { calls: ["5,2"] }],
    ["(a,b)=>(d=a-b,d*d)", "(a,b,d=a-b)=>d*d", { calls: ["5,2"] }],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const arrow of plainArrows(tree)) {
      const { steps, result } = bodyOf(tree, arrow);
      const moved: Piece[] = [];
      for (const [index, { node }] of steps.entries()) {
        if (node.type === "VariableDeclaration")
          moved.push(node.declarations.map((declarator) => tree.text(declarator)));
        else if (node.type === "AssignmentExpression" && node.operator === "=") moved.push(tree.text(node));
        else break;
        const parameters = js`${[...arrow.params, ...moved]}`;
        yield tree.replace(arrow, arrowOf(parameters, steps.slice(index + 1), result && js`${result}`));
      }
    }
  },
});
