import type { AnyNode } from "acorn";
import { isFunction, isStatement } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";
import { isTable } from "./table.ts";

function listsOf(node: AnyNode): readonly (AnyNode | null)[] {
  if (node.type === "CallExpression" || node.type === "NewExpression") return node.arguments;
  if (node.type === "ArrayExpression" || node.type === "ArrayPattern") return node.elements;
  if (node.type === "ObjectExpression" || node.type === "ObjectPattern") return node.properties;
  return isFunction(node) ? node.params : [];
}

function* withoutItems(tree: Tree, items: readonly (AnyNode | null)[], owner: AnyNode): Rewrites {
  for (const [index, item] of items.entries()) {
    const isLast = index === items.length - 1;
    // A table's middle items cannot go without shifting the rest.
    if (!item || (!isLast && isTable(owner))) continue;
    const end = isLast ? item.end : tree.code.indexOf(",", item.end) + 1;
    yield { start: item.start, end, text: "" };
    if (owner.type === "ArrayPattern" && !isLast) yield { start: item.start, end: item.end, text: "" };
  }
}

export default defineRule({
  name: "delete",
  safety: "blind",
  examples: [
    ["a();b();c()", "a();c()", "a=g,b=_=>0,c=h"],
    ["g(a,b)", "g(a)", 'g=parseInt,a="12",b=10'],
    ["(a,b)=>a", "a=>a", { calls: ["1,2"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.nodes) {
      const parent = tree.parent(node);
      const isSlot = parent.type === "ForStatement" || parent.type === "SequenceExpression";
      const isDeclared = node.type === "VariableDeclarator";
      if (isSlot || isDeclared || (isStatement(node) && !isFunction(parent))) yield removal(tree, node);
      yield* withoutItems(tree, listsOf(node), node);
    }
  },
});
