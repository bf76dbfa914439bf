import type { AnyNode } from "acorn";
import { callOf, isFunction, isStatement } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { children } from "../../../syntax/walk.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** One item seldom does the work of a longer array. */
const MOST_ITEMS = 3;
/** Deep enough to reach `s` in `s.trim().length`; deeper parts take two moves. */
const DEEPEST = 3;

function* partsOf(tree: Tree, node: AnyNode, depth: number): Iterable<AnyNode> {
  for (const child of children(node)) {
    if (tree.isOperand(child) || isStatement(child)) yield child;
    if (depth > 1 && !isFunction(child)) yield* partsOf(tree, child, depth - 1);
  }
}

export default defineRule({
  name: "keep only a part",
  safety: "blind",
  examples: [
    ["s.trim().length", "s.length", 's="a b"'],
    ["if(c)g()", "g()", "c=1"],
    ["x=a+b", "a+b", "a=1,b=2"],
    ["for(a=g();0;);", "a=g()", "a=0,g=_=>7"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.operands) {
      const isCallee = callOf(tree.parent(node))?.callee === node;
      if (isFunction(node) || (isCallee && node.type === "MemberExpression")) continue;
      const seen = new Set<string>();
      for (const part of partsOf(
        tree,
        node,
        node.type === "ArrayExpression" && node.elements.length > MOST_ITEMS ? 0 : DEEPEST,
      )) {
        const isMethod = part.type === "MemberExpression" && callOf(tree.parent(part))?.callee === part;
        const text = tree.text(part);
        if (isMethod || isFunction(part) || isStatement(part) || seen.has(text)) continue;
        seen.add(text);
        yield tree.replace(node, part);
      }
    }
    for (const node of tree.all("IfStatement", "ForStatement", "ForOfStatement")) {
      for (const part of partsOf(tree, node, 1)) yield tree.replace(node, part);
    }
  },
});
