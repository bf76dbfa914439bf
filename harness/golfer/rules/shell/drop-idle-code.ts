import type { AnyNode } from "acorn";
import { soleDefinitions } from "../../../syntax/definitions.ts";
import { hasVisibleEffect, useOf } from "../../../syntax/effects.ts";
import { callOf, hasJump, isFunction, isWithin } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { descendants } from "../../../syntax/walk.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Whether neither the node nor the program's own functions that it calls are seen to change anything. */
function isIdle(tree: Tree, node: AnyNode, visited: AnyNode[] = []): boolean {
  if (visited.includes(node)) return true;
  if (hasVisibleEffect(node)) return false;
  return descendants(node).every((inner) => {
    const callee = callOf(inner)?.callee;
    if (callee?.type !== "Identifier") return true;
    const called = soleDefinitions(tree).find(({ variable }) => variable === tree.variableOf(callee))?.value;
    return isFunction(called) && (isWithin(called, node) || isIdle(tree, called, [...visited, node]));
  });
}

export default defineRule({
  name: "drop code that does nothing",
  safety: "tested",
  examples: [
    ["n=>{n>1||n<9;return n}", "n=>{return n}", { calls: ["0", "3"] }],
    ["g=n=>n*2,n=>(g(n),n)", "g=n=>n*2,n=>n", { calls: ["3"] }],
    ["a=>{for(let x of a);return a}", "a=>{return a}", { calls: ["[1,2]"] }],
  ],
  *find(tree: Tree): Rewrites {
    const steps = tree.operands.filter(
      (node) => /^(Sequence|ExpressionStatement)/.test(tree.parent(node).type) && useOf(tree, node) === "nothing",
    );
    for (const node of [...steps, ...tree.all("ForOfStatement", "IfStatement")]) {
      if (!hasJump(node) && isIdle(tree, node)) yield removal(tree, node);
    }
  },
});
