import { countedLoops, replaceCountedLoop } from "../../../syntax/counted-loops.ts";
import { numberOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "step inside the test",
  safety: "tested",
  examples: [
    ["for(i=1;i<=n;i++)t+=i", "for(i=0;i++<n;)t+=i", "n=4,t=0"],
    ["for(i=2;i<n;i++)t+=i", "for(i=1;++i<n;)t+=i", "n=5,t=0"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const counted of countedLoops(tree)) {
      const {
        loop,
        counter: { name },
        from,
        bound,
        isInclusive,
        otherUpdates,
        uses,
      } = counted;
      const first = numberOf(from);
      const test = isInclusive ? js`${name}++<${bound}` : js`++${name}<${bound}`;
      yield replaceCountedLoop(
        counted,
        js`for(${name}=${first === undefined ? js`${from}-1` : first - 1};${test};${otherUpdates})${loop.body}`,
      );
      if (isInclusive) continue;
      const earlier = uses.map((use) => {
        const sum = tree.parent(use);
        return tree.text(sum) === `${name}+1` ? tree.replace(sum, name) : tree.replace(use, `${name}-1`);
      });
      yield replaceCountedLoop(
        counted,
        js`for(${name}=${from};${name}++<${bound};${otherUpdates})${tree.edited(loop.body, earlier)}`,
      );
    }
  },
});
