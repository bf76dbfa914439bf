import type { AnyNode } from "acorn";
import { dropDefinition } from "../../../syntax/definitions.ts";
import { definitionOf, isWithin } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Inlining a long value at many places never pays, and buries the search in long candidates. */
const MOST_GROWTH = 24;

export default defineRule({
  name: "inline a variable",
  safety: "tested",
  examples: [
    ["n=>{let k=n%5;return k+1}", "n=>{return n%5+1}", { calls: ["7"] }],
    ["n=>(k=n+1,g(k),k=2,h(k))", "n=>(g(n+1),k=2,h(k))", { calls: ["3"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("AssignmentExpression", "VariableDeclarator")) {
      const definition = definitionOf(node);
      const variable = tree.variableOf(definition?.id);
      if (!definition || !variable) continue;
      const { value } = definition;
      const nextWrite = variable.writes.find((write) => write.start >= node.end);
      const until = nextWrite ? tree.parent(nextWrite).end : Number.POSITIVE_INFINITY;
      const isSole = variable.writes.length === 1 && variable.kind !== "parameter";
      const reads = variable.reads.filter((read) => (isSole || read.start >= node.end) && read.end <= until);
      const isPlain = (read: AnyNode): boolean => tree.isOperand(read) && !isWithin(read, node);
      if (reads.length === 0 || !reads.every(isPlain)) continue;
      if ((reads.length - 1) * (value.end - value.start - 1) > MOST_GROWTH) continue;
      yield tree.merge([dropDefinition(tree, node), ...reads.map((read) => tree.replace(read, value))]);
    }
  },
});
