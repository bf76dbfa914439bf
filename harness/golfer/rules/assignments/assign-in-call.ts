import { useOf } from "../../../syntax/effects.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Each read gets a copy of the value, and more copies outweigh the assignment. */
const MOST_READS = 2;

export default defineRule({
  name: "pass a new value instead of assigning it",
  safety: "tested",
  examples: [["f=n=>n&&(n-=2,1+f(n))", "f=n=>n&&1+f(n-2)", { calls: ["0", "6"] }]],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("AssignmentExpression")) {
      const variable = tree.variableOf(node.left);
      const reads = variable?.reads.filter((read) => read.start >= node.end && tree.isOperand(read)) ?? [];
      if (node.operator === "=" || reads.length === 0 || reads.length > MOST_READS || useOf(tree, node) !== "nothing")
        continue;
      const value = tree.js`${node.left}${node.operator.slice(0, -1)}${node.right}`;
      yield tree.merge([removal(tree, node), ...reads.map((read) => tree.replace(read, value))]);
    }
  },
});
