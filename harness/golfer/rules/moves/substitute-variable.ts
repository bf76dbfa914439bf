import { callOf, isNamed } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import type { Variable } from "../../../syntax/variables.ts";
import { defineRule, type Rewrites } from "../../rule.ts";
import { isTable } from "./table.ts";

/** Longer code seldom equals a variable by chance. */
const LONGEST_REPLACED = 14;
/** All of a small answer's variables; in a large one, the nearest are the likeliest. */
const MOST_VARIABLES = 7;

export default defineRule({
  name: "substitute a variable",
  safety: "blind",
  examples: [
    ["(a,b)=>a+a", "(a,b)=>a+b", { calls: ["2,2"] }],
    ['n=>n?g():""', "n=>n?g():n", { calls: ['"a"', '""'] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.operands) {
      const parent = tree.parent(node);
      if (node.end - node.start > LONGEST_REPLACED || isTable(parent) || callOf(parent)?.callee === node) continue;
      if (tree.variableOf(node)?.kind === "host") continue;
      const distance = ({ mentions }: Variable): number =>
        Math.min(...mentions.map(({ start }) => Math.abs(start - node.start)));
      const variables = tree.variablesAt(node);
      if (variables.length > MOST_VARIABLES) variables.sort((one, other) => distance(one) - distance(other));
      const names = variables.slice(0, MOST_VARIABLES).map(({ name }) => name);
      for (const name of node.end - node.start > 1 ? [...names, "0", "1"] : names) {
        if (!isNamed(node, name)) yield { start: node.start, end: node.end, text: ` ${name} ` };
      }
    }
  },
});
