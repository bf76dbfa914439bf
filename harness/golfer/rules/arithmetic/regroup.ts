import type { AnyNode } from "acorn";
import { isComparison, type NodeOf, numberOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { children } from "../../../syntax/walk.ts";
import { byShape, defineRule, type Rewrites } from "../../rule.ts";

/** A sum of terms, each with its factor. The constant term has the empty name. */
type Sum = Map<string, number>;

function addTo(sum: Sum, tree: Tree, node: AnyNode, factor: number): Sum {
  const constant = numberOf(node);
  const add = (term: string, amount: number): Sum => sum.set(term, (sum.get(term) ?? 0) + amount);
  if (constant !== undefined) return add("", constant * factor);
  if (node.type === "UnaryExpression" && node.operator === "-") return addTo(sum, tree, node.argument, -factor);
  if (node.type === "UnaryExpression" && node.operator === "~")
    return addTo(add("", -factor), tree, node.argument, -factor);
  if (node.type === "BinaryExpression") {
    const { operator, left, right } = node;
    if (operator === "+" || operator === "-")
      return addTo(addTo(sum, tree, left, factor), tree, right, operator === "+" ? factor : -factor);
    const [scale, scaled] = numberOf(left) === undefined ? [numberOf(right), left] : [numberOf(left), right];
    if (operator === "*" && scale !== undefined) return addTo(sum, tree, scaled, factor * scale);
  }
  return add(tree.js`${node}`, factor);
}

function written(sum: Sum): string {
  const terms = [...sum]
    .filter(([, factor]) => factor !== 0)
    .sort(([, one], [, other]) => Math.sign(other) - Math.sign(one));
  const texts = terms.map(([term, factor]) => {
    const size = Math.abs(factor);
    return (factor < 0 ? "-" : "+") + (!term ? size : size === 1 ? term : `${term}*${size}`);
  });
  return texts.join("").replace(/^\+/, "") || "0";
}

const byLaw = byShape(
  ["$a*$b+$a*$c", "$a*($b+$c)"],
  ["$a*$c+$b*$c", "($a+$b)*$c"],
  ["$a*$c-$b*$c", "($a-$b)*$c"],
  ["$a*$b+$a", "$a*-~$b"],
  ["$a*($b+$c)", "$a*$b+$a*$c"],
  ["$a*($b-$c)", "$a*$b-$a*$c"],
  ["$a*$b/$c", ["$a/$c*$b", "$a*($b/$c)"]],
  ["$a/($b*$c)", "$a/$b/$c"],
  ["($a%$n+$n)%$n", "($a+$n)%$n"],
);

/** `(x-97)%26` as `(x+7)%26`. */
function* reducedModulo(tree: Tree, node: NodeOf<"BinaryExpression">): Rewrites {
  const modulus = numberOf(node.right);
  const sum = addTo(new Map(), tree, node.left, 1);
  const constant = sum.get("");
  if (!modulus || !constant) return;
  const least = ((constant % modulus) + modulus) % modulus;
  for (const reduced of [least, least - modulus]) yield tree.replace(node.left, written(new Map(sum).set("", reduced)));
}

/** Terms cancel across a comparison, or cross it. */
function* balanced(tree: Tree, node: NodeOf<"BinaryExpression">): Rewrites {
  const sum = addTo(addTo(new Map(), tree, node.left, 1), tree, node.right, -1);
  const isPlain = ({ type }: AnyNode): boolean => type !== "BinaryExpression" && type !== "UnaryExpression";
  if (isPlain(node.left) && isPlain(node.right)) return;
  const side = (sign: number): Sum => new Map([...sum].map(([term, factor]) => [term, Math.max(factor * sign, 0)]));
  yield tree.replace(node, `(${written(side(1))})${node.operator}(${written(side(-1))})`);
}

/** A constant that several arguments of `min` or `max` add can be added once, outside. */
function* shiftedExtreme(tree: Tree, node: NodeOf<"CallExpression">): Rewrites {
  if (!/^Math\.m(in|ax)$/.test(tree.text(node.callee))) return;
  const sums = node.arguments.map((arg) => addTo(new Map(), tree, arg, 1));
  for (const shift of new Set(sums.map((sum) => sum.get("")))) {
    if (!shift) continue;
    const args = sums.map((sum) => written(new Map(sum).set("", (sum.get("") ?? 0) - shift)));
    yield tree.replace(node, tree.js`${node.callee}(${args})+(${shift})`);
  }
}

export default defineRule({
  name: "regroup arithmetic",
  safety: "tested",
  examples: [
    ["(a+b)*2-b", "a*2+b", "a=3,b=4"],
    ["(x-97)%26", "(x+7)%26", "x=97", "x=122"],
    ["i+1<n+1", "i<n", "i=1,n=2", "i=2,n=2"],
  ],
  *find(tree: Tree): Rewrites {
    yield* byLaw(tree);
    for (const node of tree.all("CallExpression")) yield* shiftedExtreme(tree, node);
    for (const node of tree.all("BinaryExpression", "UnaryExpression")) {
      if (node.type === "BinaryExpression" && node.operator === "%") yield* reducedModulo(tree, node);
      if (node.type === "BinaryExpression" && isComparison(node)) yield* balanced(tree, node);
      const isCompound = children(node).some(({ type }) => type === "BinaryExpression" || type === "UnaryExpression");
      if (isCompound && "+-*~".includes(node.operator))
        yield tree.replace(node, written(addTo(new Map(), tree, node, 1)));
    }
  },
});
