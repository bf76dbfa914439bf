import type { AnyNode } from "acorn";
import { namedFunctions, parameterName } from "../../../syntax/functions.ts";
import { chainOf, isNamed, isWithin } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** The work that an argument does to the accumulator, as work to do to the call's result instead. */
function outsideWork(tree: Tree, arg: AnyNode | undefined, name: string, call: string): string | undefined {
  const { js } = tree;
  if (!arg || isNamed(arg, name)) return call;
  const isRest = (node: AnyNode | null | undefined): boolean =>
    node?.type === "SpreadElement" && isNamed(node.argument, name);
  if (arg.type === "ArrayExpression") {
    if (isRest(arg.elements[0])) return js`[${arg.elements.slice(1)},...${call}]`;
    return isRest(arg.elements.at(-1)) ? js`[...${call},${arg.elements.slice(0, -1)}]` : undefined;
  }
  if (arg.type !== "BinaryExpression") return undefined;
  const [head, ...terms] = chainOf(arg, arg.operator);
  if (isNamed(head, name) && arg.operator === "-") return js`${call}-${terms.map((term) => js`${term}`).join("-")}`;
  if (isNamed(head, name)) return [...terms.map((term) => js`${term}`), call].join(arg.operator);
  return isNamed(arg.right, name) ? js`${call}${arg.operator}${arg.left}` : undefined;
}

export default defineRule({
  name: "build the result on the way back",
  safety: "tested",
  examples: [
    ["f=(n,s=0)=>n?f(n-1,s+n*n):s", "f=n=>n?n*n+f(n-1):0", { calls: ["0", "3"] }],
    ["f=(n,a=1,r=[a])=>n?f(n-1,a*2,[...r,a*2]):r", "f=(n,a=1)=>n?[a,...f(n-1,a*2)]:[a]", { calls: ["0", "3"] }],
    ["f=(n,r=[])=>n?f(n-1,[...r,n]):r", "f=n=>n?[n,...f(n-1)]:[]", { calls: ["0", "3"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const { arrow, calls } of namedFunctions(tree)) {
      if (!calls.every((call) => isWithin(call, arrow))) continue;
      for (const [index, parameter] of arrow.params.entries()) {
        const variable = tree.variableOf(parameterName(parameter));
        if (!variable || parameter.type !== "AssignmentPattern") continue;
        const rewritten = calls.map((call) => {
          const plain = tree.js`${call.callee}(${call.arguments.toSpliced(index, 1)})`;
          // A list that starts with another parameter's value can take that value at each call instead.
          const [seed] = parameter.right.type === "ArrayExpression" ? parameter.right.elements : [];
          if (seed?.type === "Identifier") return tree.replace(call, `[${seed.name},...${plain}]`);
          const work = outsideWork(tree, call.arguments[index], variable.name, plain);
          return work === undefined ? undefined : tree.replace(call, work);
        });
        if (!rewritten.every((splice) => splice !== undefined)) continue;
        const exits = variable.reads.filter((read) => !calls.some((call) => isWithin(read, call)));
        const body = tree.edited(arrow.body, [
          ...rewritten,
          ...exits.map((exit) => tree.replace(exit, parameter.right)),
        ]);
        yield tree.replace(arrow, tree.js`(${arrow.params.toSpliced(index, 1)})=>${body}`);
      }
    }
  },
});
