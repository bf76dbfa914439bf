import { ownNodes } from "../../../syntax/nodes.ts";
import { allExpressions, asSequence, asStatements, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "one loop for two nested ones",
  safety: "tested",
  examples: [
    ["for(;n>1;d++)for(;n%d<1;)n/=g(d)", "for(;n>1;)n%d<1?n/=g(d):d++", "let n=60,d=2"],
    ["for(;n;n--)for(k=n;k;)g(k--)", "for(k=n;n;)k?g(k--):(n--,k=n)", "let n=3"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const outer of tree.all("ForStatement")) {
      const steps = stepsOf(tree, outer.body);
      const at = steps.findIndex(({ isExpression }) => !isExpression);
      const inner = steps[at]?.node;
      if (inner?.type !== "ForStatement" || !inner.test) continue;
      const isDeclaring = [outer, inner].some(({ init }) => init?.type === "VariableDeclaration");
      if (isDeclaring || ownNodes(outer.body).some(({ type }) => /^(Break|Continue)/.test(type))) continue;
      // What led up to the inner loop is done once before the first pass, and again whenever that loop ends.
      const opening = steps.slice(0, at);
      const work = [...stepsOf(tree, inner.body), ...stepsOf(tree, inner.update)];
      const advance = [...steps.slice(at + 1), ...stepsOf(tree, outer.update), ...opening];
      const head = js`for(${asSequence([...stepsOf(tree, outer.init), ...opening])};${outer.test};)`;
      const body = allExpressions([...work, ...advance])
        ? js`${inner.test}?(${asSequence(work)}):(${asSequence(advance)})`
        : js`if(${inner.test}){${asStatements(work)}}else{${asStatements(advance)}}`;
      yield tree.replace(outer, head + body);
    }
  },
});
