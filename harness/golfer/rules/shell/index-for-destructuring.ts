import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "index instead of destructuring",
  safety: "tested",
  examples: [
    ["[,b]=g();h(b)", "b=g()[1];h(b)", "g=_=>[1,2]"],
    ["[a,b]=[1,c];h(a,b)", "a=1,b=c;h(a,b)", "c=2"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("AssignmentExpression")) {
      const { left, right } = node;
      if (left.type !== "ArrayPattern" || left.elements.length === 0) continue;
      const last = left.elements.length - 1;
      if (left.elements.filter(Boolean).length === 1)
        yield tree.replace(node, tree.js`${left.elements[last]}=${right}[${last}]`);
      if (right.type !== "ArrayExpression") continue;
      const pairs = left.elements.map((target, index) => tree.js`${target}=${right.elements[index]}`);
      yield tree.replace(node, pairs);
      yield tree.replace(node, pairs.toReversed());
    }
  },
});
