import { plainArrows } from "../../../syntax/functions.ts";
import { ownNodes } from "../../../syntax/nodes.ts";
import { asSequence } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "a parameter for let",
  safety: "tested",
  examples: [
    ["(n,k)=>{for(let i=0;i<n;)g(i++)}", "(n,k,i=0)=>{for(;i<n;)g(i++)}", { calls: ["2"] }],
    ["(n,k)=>{for(let x of n)g(x)}", "(n,k,x)=>{for(x of n)g(x)}", { calls: ["[1,2]"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const arrow of plainArrows(tree)) {
      for (const declaration of ownNodes(arrow.body)) {
        if (declaration.type !== "VariableDeclaration") continue;
        const { declarations } = declaration;
        const whole = declarations.map((declarator) => tree.text(declarator));
        const names = declarations.map(({ id }) => tree.text(id));
        for (const [added, left] of [
          [whole, []],
          [names, whole],
        ] as [string[], string[]][]) {
          const body = tree.edited(arrow.body, [tree.replace(declaration, asSequence(left))]);
          yield tree.replace(arrow, tree.js`(${[...arrow.params, ...added]})=>${body}`);
        }
      }
    }
  },
});
