import { countedLoops, replaceCountedLoop } from "../../../syntax/counted-loops.ts";
import { numberOf } from "../../../syntax/nodes.ts";
import { allExpressions, asSequence, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "one loop for two nested ones",
  safety: "tested",
  examples: [
    ["for(y=0;y<3;y++)for(x=0;x<4;x++)g(x,y)", "for(y=0;y<3*4;y++)g(y%4,y/4|0)", ""],
    ["for(;n>1;d++)for(;n%d<1;)n/=g(d)", "for(;n>1;)n%d<1?n/=g(d):d++", "let n=60,d=2"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const outer of countedLoops(tree)) {
      const inner = countedLoops(tree).find(({ run }) => run.node === outer.loop.body && run.steps.length === 2);
      if (!inner || [outer, inner].some(({ from, isInclusive }) => numberOf(from) !== 0 || isInclusive)) continue;
      const { name } = outer.counter;
      const splices = [
        ...outer.uses.map((use) => tree.replace(use, js`${name}/${inner.bound}|0`)),
        ...inner.uses.map((use) => tree.replace(use, js`${name}%${inner.bound}`)),
      ];
      const body = tree.edited(inner.loop.body, splices);
      yield replaceCountedLoop(outer, js`for(${name}=0;${name}<${outer.bound}*${inner.bound};${name}++)${body}`);
    }
    for (const outer of tree.all("ForStatement")) {
      const [first, ...after] = stepsOf(tree, outer.body);
      const inner = first?.node;
      if (inner?.type !== "ForStatement" || inner.init || !inner.test) continue;
      const work = [...stepsOf(tree, inner.body), ...stepsOf(tree, inner.update)];
      const advance = [...after, ...stepsOf(tree, outer.update)];
      const head = js`for(${outer.init && tree.text(outer.init)};${outer.test};)`;
      if (allExpressions([...work, ...advance]))
        yield tree.replace(outer, js`${head}${inner.test}?(${asSequence(work)}):(${asSequence(advance)})`);
    }
  },
});
