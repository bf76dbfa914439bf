import type { AnyNode } from "acorn";
import { useOf } from "../../../syntax/effects.ts";
import { assignedVariable, isLoop, isWithin } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import type { Variable } from "../../../syntax/variables.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** A loop's test and the start of its body are the first to see the new value. */
const MOST_USES_IN_NEXT_PASS = 2;
/** An assignment can seldom move past more reads than this and keep its meaning. */
const MOST_USES = 3;

/** The nearest mentions of a changed variable on either side; in a loop, the next pass follows too. */
function nearbyReads(tree: Tree, node: AnyNode, variable: Variable): { after: AnyNode[]; before: AnyNode[] } {
  const reads = variable.reads.filter((read) => tree.isOperand(read) && !isWithin(read, node));
  const loop = tree.closest(node, isLoop);
  const inLoop = loop ? reads.filter((read) => isWithin(read, loop)) : [];
  const after = reads.filter((read) => read.start >= node.end).slice(0, MOST_USES);
  const before = reads.filter((read) => read.end <= node.start).slice(-MOST_USES);
  return {
    after: [...new Set([...after, ...inLoop.slice(0, MOST_USES_IN_NEXT_PASS)])],
    before: [...new Set([...before, ...inLoop.slice(-MOST_USES)])],
  };
}

export default defineRule({
  name: "assign where the variable is used",
  safety: "tested",
  examples: [
    ["k=n%5;r=g(k)+k", "r=g(k=n%5)+k", "n=7,k=r=0"],
    ["for(i=0;i<n;i++)t+=i", "for(i=0;i<n;)t+=i++", "n=4,t=i=0"],
    ["for(;c--;i++)g(i+1)", "for(;c--;)g(++i)", "c=2,i=0"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("AssignmentExpression", "UpdateExpression")) {
      const variable = tree.variableOf(assignedVariable(node));
      if (!variable || useOf(tree, node) !== "nothing") continue;
      const { after, before } = nearbyReads(tree, node, variable);
      const moveTo = (place: AnyNode, code: Piece): Splice =>
        tree.merge([removal(tree, node), tree.replace(place, code)]);
      if (node.type === "AssignmentExpression") {
        for (const read of after) yield moveTo(read, node);
        const copies = tree.operands.filter(
          (other) =>
            !isWithin(other, node) &&
            other.end - other.start === node.right.end - node.right.start &&
            tree.text(other) === tree.text(node.right),
        );
        const distance = ({ start }: AnyNode): number => Math.abs(start - node.start);
        if (node.operator === "=")
          for (const copy of copies.sort((one, other) => distance(one) - distance(other)).slice(0, MOST_USES))
            yield moveTo(copy, node);
        continue;
      }
      const { name } = variable;
      for (const read of after) yield moveTo(read, node.operator + name);
      for (const read of before) {
        yield moveTo(read, name + node.operator);
        if (/^([\w$]+[-+]1|1\+[\w$]+|(-~|~-)[\w$]+)$/.test(tree.text(tree.parent(read))))
          yield moveTo(tree.parent(read), node.operator + name);
      }
    }
  },
});
