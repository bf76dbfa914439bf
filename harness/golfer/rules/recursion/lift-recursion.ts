import { parameterName, plainArrows } from "../../../syntax/functions.ts";
import { callOf, definitionOf, isWithin } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "make an inner recursion the function itself",
  safety: "tested",
  examples: [
    ["n=>(g=i=>i&&i+g(i-1))(n)", "g=i=>i&&i+g(i-1)", { calls: ["0", "4"] }],
    ["n=>(g=i=>i&&n%i+g(i-1))(n)", "g=(n,i=n)=>i&&n%i+g(n,i-1)", { calls: ["0", "7"] }],
    ["(k,n)=>(g=i=>i&&k+g(i-1))(n)", "k=>g=i=>i&&k+g(i-1)", { calls: ["3,2"], curried: true }],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const outer of plainArrows(tree)) {
      const { callee, args = [] } = callOf(outer.body) ?? {};
      const { id, value: inner } = definitionOf(callee) ?? {};
      if (!id || inner?.type !== "ArrowFunctionExpression") continue;
      const given = args.map((arg) => tree.text(arg));
      const kept = outer.params.filter((parameter) => !given.includes(tree.text(parameter)));
      if (kept.length + args.length === outer.params.length)
        yield tree.replace(outer, kept.length > 0 ? js`(${kept})=>${callee}` : callee);
      const names = outer.params.map((parameter) => parameterName(parameter)?.name);
      if (names.length === 0 || names.includes(undefined)) continue;
      const passing = (tree.variableOf(id)?.reads ?? [])
        .filter((read) => isWithin(read, inner.body) && tree.code[read.end] === "(")
        .map(({ end }) => ({ start: end + 1, end: end + 1, text: `${names},` }));
      const own = inner.params.map((parameter, at) => (args[at] ? js`${tree.text(parameter)}=${args[at]}` : parameter));
      yield tree.replace(outer, js`${id}=(${[...outer.params, ...own]})=>${tree.edited(inner.body, passing)}`);
    }
  },
});
