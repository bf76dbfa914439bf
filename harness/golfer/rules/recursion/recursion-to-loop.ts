import { namedFunctions, parameterName } from "../../../syntax/functions.ts";
import { negated } from "../../../syntax/negation.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "loop for a tail call",
  safety: "tested",
  examples: [["f=(a,b)=>b?f(b,a%b):a", "(a,b)=>{for(;b;)[a,b]=[b,a%b];return a}", { calls: ["12,18", "5,0"] }]],
  *find(tree: Tree): Rewrites {
    for (const { arrow, definition, calls } of namedFunctions(tree)) {
      const { body, params } = arrow;
      const [call] = calls;
      if (body.type !== "ConditionalExpression" || !call || calls.length > 1) continue;
      if (call !== body.consequent && call !== body.alternate) continue;
      const [test, result] =
        call === body.consequent ? [body.test, body.alternate] : [negated(tree, body.test), body.consequent];
      const targets = params.slice(0, call.arguments.length).map(parameterName);
      yield tree.replace(
        definition,
        tree.js`(${params})=>{for(;${test};)[${targets}]=[${call.arguments}];return ${result}}`,
      );
    }
  },
});
