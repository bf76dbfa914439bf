import type { AnyNode } from "acorn";
import { isComparison } from "../../../syntax/nodes.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { descendants } from "../../../syntax/walk.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Each index of an index, made to give `undefined` where the first is out of range. */
function optionalIndexes(tree: Tree, guarded: AnyNode): Splice[] {
  return descendants(guarded).flatMap((node) => {
    const isRead = node.type === "MemberExpression" && node.computed && !node.optional && tree.isOperand(node);
    if (!isRead || node.object.type !== "MemberExpression" || tree.code[node.object.end] !== "[") return [];
    return [{ start: node.object.end, end: node.object.end, text: "?." }];
  });
}

export default defineRule({
  name: "an optional chain for a bounds check",
  safety: "tested",
  examples: [["y>=0&&y<m.length&&m[y][0]>4", "m[y]?.[0]>4", "m=[[5]],y=0", "m=[[5]],y=1"]],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("LogicalExpression", "IfStatement")) {
      const [test, guarded] = node.type === "IfStatement" ? [node.test, node.consequent] : [node.left, node.right];
      if (!descendants(test).some(isComparison)) continue;
      const chains = optionalIndexes(tree, guarded);
      // The first index to be read may be test enough for those after it.
      for (const some of chains.length > 1 ? [chains.slice(0, 1), chains] : [chains])
        if (some.length > 0) yield tree.replace(node, tree.edited(guarded, some));
    }
  },
});
