import { useOf } from "../../../syntax/effects.ts";
import { definitionOf } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** A store can seldom move past more reads than this and keep its meaning. */
const MOST_USES = 2;

export default defineRule({
  name: "store a value where it is next used",
  safety: "tested",
  examples: [
    ["o[k]=v;g(v+1)", "g((o[k]=v)+1)", "o={},k=1,v=2"],
    ["o[k]=v=k*2;g(v)", "g(o[k]=k*2)", "o={},k=1"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("AssignmentExpression")) {
      if (node.operator !== "=" || useOf(tree, node) !== "nothing") continue;
      const inner = definitionOf(node.right);
      const reads = tree.variableOf(inner?.id ?? node.right)?.reads ?? [];
      const stores = [node, ...(inner ? [tree.js`${tree.text(node.left)}=${inner.value}`] : [])];
      for (const read of reads.filter((one) => one.start >= node.end && tree.isOperand(one)).slice(0, MOST_USES))
        for (const store of stores) yield tree.merge([removal(tree, node), tree.replace(read, store)]);
    }
  },
});
