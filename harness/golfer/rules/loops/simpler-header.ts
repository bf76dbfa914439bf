import { negated } from "../../../syntax/negation.ts";
import { allExpressions, asSequence, asStatements, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "a simpler loop",
  safety: "tested",
  examples: [
    ["for(;;){if(c)break;g()}", "for(;!c;)g()", "c=n=0,g=_=>c=++n>2"],
    ["do g();while(--c)", "for(;g(),--c;);", "c=1", "c=3"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const loop of tree.all("ForStatement")) {
      const [first, ...rest] = stepsOf(tree, loop.body);
      if (first?.node.type !== "IfStatement") continue;
      const { test, consequent, alternate } = first.node;
      const head = js`for(${loop.init && tree.text(loop.init)};${loop.test ? js`${loop.test}&&` : ""}${negated(tree, test)};${loop.update})`;
      const shorter = js`${head}{${alternate};${asStatements(rest)}}`;
      if (consequent.type === "BreakStatement") yield tree.replace(loop, shorter);
      if (consequent.type === "ReturnStatement" && !loop.test) yield tree.replace(loop, js`${shorter}${consequent}`);
    }
    for (const loop of tree.all("DoWhileStatement")) {
      const steps = stepsOf(tree, loop.body);
      if (allExpressions(steps)) yield tree.replace(loop, js`for(;${asSequence(steps)},${loop.test};);`);
      yield tree.replace(loop, js`for(;${loop.test};)${loop.body}`);
    }
  },
});
