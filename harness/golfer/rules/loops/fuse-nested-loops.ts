import { countedLoops, replaceCountedLoop } from "../../../syntax/counted-loops.ts";
import { numberOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "one counter for two nested ones",
  safety: "tested",
  examples: [["for(y=0;y<3;y++)for(x=0;x<4;x++)g(x,y)", "for(y=0;y<3*4;y++)g(y%4,y/4|0)", ""]],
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
  },
});
