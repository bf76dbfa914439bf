import type { AnyNode } from "acorn";
import { methodCallOf, numberOf, propertyName, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

const OPERATIONS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "**": (left, right) => left ** right,
  "<<": (left, right) => left << right,
  ">>": (left, right) => left >> right,
  "|": (left, right) => left | right,
  "&": (left, right) => left & right,
  "^": (left, right) => left ^ right,
};

function folded(node: AnyNode): number | string | undefined {
  if (node.type === "MemberExpression")
    return propertyName(node) === "length" ? stringOf(node.object)?.length : undefined;
  if (node.type !== "BinaryExpression") {
    const call = methodCallOf(node);
    const index = call?.args.length === 0 ? 0 : call?.args.length === 1 ? numberOf(call.args[0]) : undefined;
    return call?.method === "charCodeAt" && index !== undefined
      ? stringOf(call.receiver)?.charCodeAt(index)
      : undefined;
  }
  const [left, right] = [node.left, node.right].map((side) => numberOf(side) ?? stringOf(side));
  if (typeof left === "number" && typeof right === "number") return OPERATIONS[node.operator]?.(left, right);
  return node.operator === "+" && left !== undefined && right !== undefined ? `${left}${right}` : undefined;
}

export default defineRule({
  name: "work out a constant",
  safety: "safe",
  examples: [
    ['"a".charCodeAt(0)+3*2', "97+3*2", ""],
    ["n%(3*2)", "n%6", "n=20"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("BinaryExpression", "CallExpression", "MemberExpression")) {
      const value = tree.isOperand(node) ? folded(node) : undefined;
      if (typeof value === "string") yield tree.replace(node, spellString(value));
      else if (Number.isFinite(value) && !Object.is(value, -0)) yield tree.replace(node, value);
    }
  },
});
