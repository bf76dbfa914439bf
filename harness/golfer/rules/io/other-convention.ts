import { namedFunctions, rearrangeParameters } from "../../../syntax/functions.ts";
import { isFunction } from "../../../syntax/nodes.ts";
import { stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { byShape, type Rewrites } from "../../rule.ts";
import type { Strategy } from "../../strategy.ts";

const MOST_PARAMETERS = 5;

const forOtherTypes = byShape(
  ["$a.replace(/./g,$b)", ["$a.map($b)", "$a.map($b).join``", "$a.flatMap($b)", "[...$a].map($b)"]],
  ["$a.replace(/.+/g,$b)", ["$a.map($b)", "$a.map($b).join`\n`"]],
  ["$a.every($b=>$c)", "$a.some($b=>!$c)"],
  ["$a.some($b=>$c)", "$a.every($b=>!$c)"],
  ["$a?$b:$c", ["$a?!$b:!$c", "$a?$b:[]"]],
);

/** Each order that moves one of so many parameters to another place. */
function movesOf(count: number): number[][] {
  const plain = [...Array(Math.min(count, MOST_PARAMETERS)).keys()];
  const rest = [...Array(count).keys()].slice(plain.length);
  return plain.flatMap((from) =>
    plain.filter((to) => to !== from).map((to) => [...plain.toSpliced(from, 1).toSpliced(to, 0, from), ...rest]),
  );
}

function* reorderings(tree: Tree): Rewrites {
  const last = stepsOf(tree, tree.root).at(-1)?.node;
  const named = namedFunctions(tree).find(({ definition }) => definition === last);
  if (named)
    for (const order of movesOf(named.arrow.params.length)) yield tree.merge(rearrangeParameters(tree, named, order));
  if (last?.type !== "ArrowFunctionExpression") return;
  const params = [...last.params];
  let { body } = last;
  for (; body.type === "ArrowFunctionExpression"; body = body.body) params.push(...body.params);
  for (const order of movesOf(params.length)) {
    const moved = order.map((index) => params[index]);
    yield tree.replace(last, tree.js`(${moved[0]})=>(${moved.slice(1)})=>${body}`);
  }
}

/** Edits that are wrong as they stand, and right if the answer takes or gives its values in another way. */
export const otherConvention: Strategy = {
  name: "use the convention",
  safety: "blind",
  *find(tree: Tree): Rewrites {
    yield* forOtherTypes(tree);
    yield* reorderings(tree);
    // A program's callback for its input may do as a function.
    const last = stepsOf(tree, tree.root).at(-1)?.node;
    const callback = last?.type === "CallExpression" ? last.arguments.find(isFunction) : undefined;
    if (last && callback) yield tree.replace(last, callback);
    for (const call of tree.all("CallExpression")) {
      const isRead = /^require\(.fs.\)\.readFileSync$/.test(tree.text(call.callee));
      if (isRead) yield tree.replace(tree.root, `$=>{${tree.edited(tree.root, [tree.replace(call, "$")])}}`);
    }
  },
};
