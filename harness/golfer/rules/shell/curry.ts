import { namedFunctions, rearrangeParameters } from "../../../syntax/functions.ts";
import { stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "curry",
  safety: "tested",
  examples: [
    ["(a,b)=>a*b+a", "a=>b=>a*b+a", { calls: ["2,3"], curried: true }],
    ["f=(a,b)=>b?a*f(a,b-1):1", "a=>f=b=>b?a*f(b-1):1", { calls: ["2,3", "2,0"], curried: true }],
    ["a=>b=>a*b", "(a,b)=>a*b", { calls: ["2,3"], curried: true }],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    const last = stepsOf(tree, tree.root).at(-1)?.node;
    if (last?.type === "ArrowFunctionExpression") {
      const { params, body } = last;
      if (params.length > 1) yield tree.replace(last, js`(${params[0]})=>(${params.slice(1)})=>${body}`);
      if (params.length > 2) yield tree.replace(last, js`(${params.slice(0, -1)})=>(${params.at(-1)})=>${body}`);
      if (body.type === "ArrowFunctionExpression")
        yield tree.replace(last, js`(${[...params, ...body.params]})=>${body.body}`);
    }
    const named = namedFunctions(tree).find(({ definition }) => definition === last);
    const [first, ...rest] = named?.arrow.params ?? [];
    if (!named || !first || rest.length === 0) return;
    const splices = rearrangeParameters(
      tree,
      named,
      rest.map((_, index) => index + 1),
    );
    yield tree.replace(named.definition, js`(${first})=>${tree.edited(named.definition, splices)}`);
  },
});
