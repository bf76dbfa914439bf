import type { AnyNode } from "acorn";

/** A longer array is likely data, in which a blind change to an item only wastes a test. */
const LONGEST_LIST = 5;

export function isTable(node: AnyNode): boolean {
  return node.type === "ArrayExpression" && node.elements.length > LONGEST_LIST;
}
