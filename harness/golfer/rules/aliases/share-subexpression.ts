import type { AnyNode } from "acorn";
import { freshName } from "../../../syntax/names.ts";
import { callOf, isStatement, isWithin } from "../../../syntax/nodes.ts";
import { runsOf } from "../../../syntax/runs.ts";
import { overlaps } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** A name saves next to nothing on shorter code. */
const LEAST_LENGTH = 3;
/** Longer code seldom repeats, and is slow to compare. */
const MOST_LENGTH = 200;
/** What the assignment costs where it needs no parentheses. */
const LEAST_SAVING = "a=".length;

export default defineRule({
  name: "share a repeated expression",
  safety: "tested",
  examples: [
    ["(a*b+1)%7+(a*b+1)%5", "(c=a*b+1)%7+c%5", "a=3,b=4"],
    ["n=>n?g(n*n+1):n*n+1", "n=>(a=n*n+1,n?g(a):a)", { calls: ["0", "3"] }],
  ],
  *find(tree: Tree): Rewrites {
    const copies = new Map<string, AnyNode[]>();
    for (const node of tree.operands) {
      const length = node.end - node.start;
      if (
        length < LEAST_LENGTH ||
        length > MOST_LENGTH ||
        (node.type === "MemberExpression" &&
          /^[^[]*\.[a-z]+$/i.test(tree.text(node)) &&
          callOf(tree.parent(node))?.callee === node &&
          tree.variableOf(node.object)?.kind !== "host")
      )
        continue;
      const text = tree.text(node);
      copies.set(text, [...(copies.get(text) ?? []), node]);
    }
    for (const [text, nodes] of copies) {
      const [first, ...others] = nodes as [AnyNode, ...AnyNode[]];
      if (others.length * (text.length - 1) < LEAST_SAVING) continue;
      const name = freshName(tree);
      const uses = others.map((node) => tree.replace(node, name));
      yield tree.merge([tree.replace(first, tree.js`${name}=${first}`), ...uses]);
      const spansAll = (node: AnyNode): boolean => nodes.every((copy) => isWithin(copy, node));
      const run = runsOf(tree).findLast(({ node }) => spansAll(node));
      const step = run?.steps.find(({ node }) => isWithin(first, node))?.node;
      if (!step || !(tree.isOperand(step) || step.type === "ReturnStatement" || step.type === "IfStatement")) continue;
      const rest = tree.edited(step, [tree.replace(first, name), ...uses]);
      const ahead = tree.replace(step, tree.js`${name}=${first}${isStatement(step) ? ";" : ","}${rest}`);
      yield tree.merge([ahead, ...uses.filter((use) => !overlaps(use, step))]);
    }
  },
});
