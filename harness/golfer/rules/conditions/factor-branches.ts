import type { AnyNode } from "acorn";
import { callOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import { difference } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { children } from "../../../syntax/walk.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** The one place where two expressions of the same shape differ. */
function soleDifference(tree: Tree, one: AnyNode, other: AnyNode): [AnyNode, AnyNode] {
  const [parts, otherParts] = [children(one), children(other)];
  const differing = parts.flatMap((part, index) =>
    otherParts[index] && tree.text(part) === tree.text(otherParts[index]) ? [] : [index],
  );
  const [part, otherPart] = [parts[differing[0] ?? -1], otherParts[differing[0] ?? -1]];
  const operatorOf = (node: AnyNode): unknown => "operator" in node && node.operator;
  const isAlike =
    one.type === other.type && parts.length === otherParts.length && operatorOf(one) === operatorOf(other);
  if (!isAlike || differing.length !== 1 || !part || !otherPart) return [one, other];
  const inner = soleDifference(tree, part, otherPart);
  return inner.every((node) => tree.isOperand(node)) ? inner : [one, other];
}

/** The target and the new value of an assignment or a `++`. */
function storeOf(tree: Tree, node: AnyNode): [target: string, value: string] | undefined {
  if (node.type === "UpdateExpression")
    return [tree.text(node.argument), tree.js`${node.argument}${node.operator[0]}1`];
  if (node.type !== "AssignmentExpression") return undefined;
  return [
    tree.text(node.left),
    tree.js`${node.operator === "=" ? "" : tree.js`${node.left}${node.operator.slice(0, -1)}`}${node.right}`,
  ];
}

/** The target of a `+=`, `-=`, `++` or `--`, and what it adds. */
function signedChangeOf(tree: Tree, node: AnyNode): [target: string, added: string] | undefined {
  if (node.type === "UpdateExpression") return [tree.text(node.argument), node.operator === "++" ? "1" : "-1"];
  if (node.type !== "AssignmentExpression" || !/^[-+]=$/.test(node.operator)) return undefined;
  return [tree.text(node.left), tree.js`${node.operator === "-=" ? "-" : ""}${node.right}`];
}

export default defineRule({
  name: "share what two branches have in common",
  safety: "tested",
  examples: [
    ["c?1+g(a):1+g(b)", "1+g(c?a:b)", "c=1,a=2,b=3", "c=0,a=2,b=3"],
    ["c?n/=2:n=3*n+1", "n=c?n/2:3*n+1", "c=1,n=6", "c=0,n=5"],
    ["c?t-=v:t++;t", "t+=c?-v:1;t", "c=1,t=9,v=3", "c=0,t=9,v=3"],
    ["c?g(a,1):g(b,2)", "g(c?a:b,c?1:2)", "c=1,a=3,b=4", "c=0,a=3,b=4"],
    ['c?"xab":"yab"', '(c?"x":"y")+"ab"', "c=1", "c=0"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const node of tree.all("ConditionalExpression")) {
      const { test, consequent, alternate } = node;
      const [one, other] = soleDifference(tree, consequent, alternate);
      if (one !== consequent)
        yield tree.replace(node, tree.edited(consequent, [tree.replace(one, js`${test}?${one}:${other}`)]));
      const [store, otherStore] = [storeOf(tree, consequent), storeOf(tree, alternate)];
      if (store && store[0] === otherStore?.[0])
        yield tree.replace(node, js`${store[0]}=${test}?${store[1]}:${otherStore[1]}`);
      const [change, otherChange] = [signedChangeOf(tree, consequent), signedChangeOf(tree, alternate)];
      if (change && change[0] === otherChange?.[0])
        yield tree.replace(node, js`${change[0]}+=${test}?${change[1]}:${otherChange[1]}`);
      const [call, otherCall] = [callOf(consequent), callOf(alternate)];
      if (call && otherCall && tree.text(call.callee) === tree.text(otherCall.callee)) {
        const args = call.args.map((arg, index) => {
          const otherArg = otherCall.args[index] ?? arg;
          return tree.text(arg) === tree.text(otherArg) ? arg : js`${test}?${arg}:${otherArg}`;
        });
        yield tree.replace(node, js`${call.callee}(${args})`);
      }
      const [text, otherText] = [stringOf(consequent), stringOf(alternate)];
      if (!text || !otherText) continue;
      const { start, end, text: middle } = difference(text, otherText);
      const choice = js`(${test}?${spellString(text.slice(start, end))}:${spellString(middle)})`;
      const pieces = [
        start > 0 && spellString(text.slice(0, start)),
        choice,
        end < text.length && spellString(text.slice(end)),
      ];
      yield tree.replace(node, pieces.filter(Boolean).join("+"));
    }
  },
});
