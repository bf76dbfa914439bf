import type { AnyNode } from "acorn";
import { hasVisibleEffect, likelyUseOf } from "../../syntax/effects.ts";
import { isFunction, isWithin, methodCallOf } from "../../syntax/nodes.ts";
import { applySplices, type Splice } from "../../syntax/splice.ts";
import type { Tree } from "../../syntax/tree.ts";

// A difference ends the run, as nothing defines `__differs`.
const COMPARISONS = {
  truth: "(a,b)=>!a==!b?b:__differs",
  value: '(a,b)=>a==b||""+a==""+b?b:__differs',
};

function isComparable(tree: Tree, node: AnyNode): boolean {
  return tree.isOperand(node) && !isFunction(node) && likelyUseOf(tree, node) !== "nothing" && !hasVisibleEffect(node);
}

/** The largest expression around an edit that can be computed twice, once in each form. */
function comparableAround(tree: Tree, splice: Splice): AnyNode | undefined {
  let node = tree.nodes.findLast((one) => isWithin(splice, one));
  // A method's name is no expression of its own.
  if (node?.type === "Identifier" && !tree.isOperand(node)) node = tree.parent(node);
  let found: AnyNode | undefined;
  for (; node && isComparable(tree, node); node = tree.parent(node)) {
    const isMethod = node.type === "MemberExpression" && methodCallOf(tree.parent(node))?.callee === node;
    if (!isMethod) found = node;
  }
  return found;
}

/**
 * A program that computes the edited expression beside the old one, and fails when they first differ. A wrong value
 * shows this way on far more inputs than it spoils the result of. Undefined if the edit is not within such an expression.
 */
export function sideBySide(tree: Tree, splice: Splice): string | undefined {
  const node = comparableAround(tree, splice);
  if (!node) return undefined;
  const compare = COMPARISONS[likelyUseOf(tree, node) === "truth" ? "truth" : "value"];
  const edited = applySplices(tree.code, [splice], node);
  return applySplices(tree.code, [tree.replace(node, tree.js`(${compare})(${node},(${edited}))`)]);
}
