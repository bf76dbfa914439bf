import type { AnyNode } from "acorn";
import { useOf } from "../../../syntax/effects.ts";
import { definitionOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Each read gains an offset, and too few cancel in a variable that is used more often. */
const MOST_MENTIONS = 9;

export default defineRule({
  name: "keep a variable one higher or lower",
  safety: "tested",
  examples: [["for(i=0;i<n;i++)g(i+1)", "for(i=0+1;i-1<n;i++)g(i-1+1)", "n=3"]],
  *find(tree: Tree): Rewrites {
    for (const { kind, reads, writes, mentions } of tree.variables) {
      const starts = writes.flatMap((write) => {
        const node = tree.parent(write);
        return (node.type === "AssignmentPattern" ? node.right : definitionOf(node)?.value) ?? [];
      });
      const isOffset = (read: AnyNode): boolean => /[-+]1$|^1\+|^-~|^~-|[<>]=/.test(tree.text(tree.parent(read)));
      if (kind === "host" || starts.length !== 1 || mentions.length > MOST_MENTIONS || !reads.some(isOffset)) continue;
      for (const [forth, back] of ["+-", "-+"]) {
        const uses = reads.flatMap((read) => {
          const node = tree.isOperand(read) ? read : tree.parent(read);
          return node === read || useOf(tree, node) !== "nothing" ? [tree.replace(node, tree.js`${node}${back}1`)] : [];
        });
        yield tree.merge([...uses, ...starts.map((start) => tree.replace(start, tree.js`${start}${forth}1`))]);
      }
    }
  },
});
