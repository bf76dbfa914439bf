import { countedLoops, indexedList, replaceCountedLoop } from "../../../syntax/counted-loops.ts";
import { freshName } from "../../../syntax/names.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "for…of for an index loop",
  safety: "tested",
  examples: [
    ["for(i=0;i<l.length;i++)t+=l[i]", "for(a of l)t+=a", "l=[4,5,6],t=0"],
    ["for(i=0;i<l.length;i++)t+=l[i]*i", "for(i=0;a=l[i];i++)t+=a*i", "l=[4,5,6],t=0"],
    ["for(i=0;i<l.length;i++)t+=l[i]*i", "for(i in l)t+=l[i]*i", "l=[4,5,6],t=0"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const counted of countedLoops(tree)) {
      const indexed = indexedList(tree, counted);
      if (!indexed?.isWhole) continue;
      const { loop, counter, uses, otherUpdates } = counted;
      const item = freshName(tree);
      const splices = indexed.items.map((node) => tree.replace(node, item));
      const body = js`${tree.edited(loop.body, splices)};${otherUpdates}`;
      const { name } = counter;
      if (indexed.items.length === uses.length) {
        yield replaceCountedLoop(counted, js`for(${item} of ${indexed.list}){${body}}`);
      } else {
        yield replaceCountedLoop(counted, js`${name}=0;for(${item} of ${indexed.list}){${body};${name}++}`);
        yield replaceCountedLoop(counted, js`for(${name}=0;${item}=${indexed.list}[${name}];${name}++){${body}}`);
      }
      yield replaceCountedLoop(counted, js`for(${name} in ${indexed.list}){${loop.body};${otherUpdates}}`);
    }
  },
});
