import { countedLoops, replaceCountedLoop } from "../../../syntax/counted-loops.ts";
import { numberOf } from "../../../syntax/nodes.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "count down",
  safety: "tested",
  examples: [
    ["for(i=0;i<n;i++)t+=i*i", "for(i=n;i--;)t+=i*i", "n=4,t=0"],
    ["for(i=1;i<=n;i++)t*=i", "for(;n;n--)t*=n", "let n=4;t=1"],
    ["for(i=2;i<=n;i++)t*=2", "for(;n-->2-1;)t*=2", "let n=4;t=1"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const counted of countedLoops(tree)) {
      const { loop, counter, from, bound, isInclusive, otherUpdates, uses } = counted;
      const first = numberOf(from);
      // The bound itself can count, if nothing needs it afterwards.
      for (const name of bound.type === "Identifier" ? [counter.name, bound.name] : [counter.name]) {
        const start = name === counter.name ? js`${name}=${bound}` : "";
        const body = tree.edited(
          loop.body,
          uses.map((use) => tree.replace(use, name)),
        );
        const header = (test: string, ...step: string[]): Splice =>
          replaceCountedLoop(counted, js`for(${start};${test};${[...otherUpdates, ...step]})${body}`);
        if (isInclusive) yield header(first === 1 ? name : js`${name}>=${from}`, `${name}--`);
        else yield header(first === 0 ? `${name}--` : first === 1 ? `--${name}` : js`${name}-->${from}`);
        if (isInclusive && uses.length === 0) yield header(first === 1 ? `${name}--` : js`${name}-->${from}-1`);
      }
    }
  },
});
