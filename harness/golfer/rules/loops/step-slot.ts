import { asSequence, asStatements, type Step, stepsOf } from "../../../syntax/runs.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "move a step between the body and the header",
  safety: "tested",
  examples: [
    ["for(i=3;i--;){for(j=i;j--;)t+=j;t*=2}", "for(i=3;i--;t*=2)for(j=i;j--;)t+=j", "t=1"],
    ["for(;c--;i++)g(i)", "for(;c--;)g(i),i++", "c=2,i=0"],
    ["for(;c--;){a=2;for(;a;)g(a--)}", "for(;a=2,c--;)for(;a;)g(a--)", "c=2"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const loop of tree.all("ForStatement")) {
      const steps = stepsOf(tree, loop.body);
      const updates = stepsOf(tree, loop.update);
      const rewrite = (test: Piece, update: Step[], body: Step[]): Splice =>
        tree.replace(
          loop,
          js`for(${loop.init && tree.text(loop.init)};${test};${asSequence(update)}){${asStatements(body)}}`,
        );
      const [first, last] = [steps[0], steps.at(-1)];
      if (last?.isExpression) yield rewrite(loop.test, [last, ...updates], steps.slice(0, -1));
      if (updates[0]) yield rewrite(loop.test, updates.slice(1), [...steps, updates[0]]);
      if (!first?.isExpression || !loop.test) continue;
      yield rewrite([first.text, loop.test], updates, steps.slice(1));
      if (steps.length > 1) yield rewrite(loop.test, [...updates, first], steps.slice(1));
    }
  },
});
