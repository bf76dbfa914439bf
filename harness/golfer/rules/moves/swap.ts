import { MIRRORED } from "../../../syntax/negation.ts";
import { isFunction } from "../../../syntax/nodes.ts";
import { runsOf, type Step, spliceRun } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "swap",
  safety: "blind",
  examples: [
    ["a<b", "b>a", "a=1,b=2", "a=2,b=1"],
    ["a();b()", "b();a()", "x=y=0,a=_=>{x++},b=_=>{y--}"],
    ["g(a,b)", "g(b,a)", "g=Math.max,a=1,b=2"],
    ["a+b-c", "a-c+b", "a=1,b=2,c=4"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const node of tree.all("BinaryExpression", "LogicalExpression")) {
      const { left, right, operator } = node;
      yield tree.replace(node, js`${right} ${MIRRORED[operator] ?? operator} ${left}`);
      if (left.type === "BinaryExpression" || left.type === "LogicalExpression")
        yield tree.replace(node, js`(${left.left} ${operator} ${right}) ${left.operator} ${left.right}`);
    }
    for (const run of runsOf(tree)) {
      for (let index = 1; index < run.steps.length; index++)
        yield spliceRun(run, index - 1, 2, run.steps[index] as Step, run.steps[index - 1] as Step);
    }
    for (const { arguments: args } of tree.all("CallExpression")) {
      for (const [index, arg] of args.entries()) {
        const previous = args[index - 1];
        if (previous && !isFunction(previous))
          yield { start: previous.start, end: arg.end, text: js`${arg},${previous}` };
      }
    }
  },
});
