import { isFunction } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** The work is written twice, and later rules seldom win back more than a short call. */
const LONGEST_COPIED = 13;

export default defineRule({
  name: "move work into both branches",
  safety: "tested",
  examples: [["g(c?a:b)", "c?g(a):g(b)", "c=1,a=2,b=3", "c=0,a=2,b=3"]],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("ConditionalExpression")) {
      const parent = tree.parent(node);
      const isSmall = parent.end - parent.start - (node.end - node.start) <= LONGEST_COPIED;
      if (!tree.isOperand(parent) || !isSmall || isFunction(parent)) continue;
      const [then, otherwise] = [node.consequent, node.alternate].map((branch) =>
        tree.edited(parent, [tree.replace(node, branch)]),
      );
      yield tree.replace(parent, tree.js`${node.test}?${then}:${otherwise}`);
    }
  },
});
