import type { AnyNode } from "acorn";
import { allExpressions, asSequence, runsOf, type Step, spliceRun, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

function asExpression(tree: Tree, node: AnyNode | null | undefined): string | undefined {
  const steps = stepsOf(tree, node);
  return steps.length > 0 && allExpressions(steps) ? `(${asSequence(steps)})` : undefined;
}

/** What some steps return, if they are expressions and then a `return`. */
function returned(tree: Tree, steps: Step[]): string | undefined {
  const last = steps.at(-1)?.node;
  if (last?.type !== "ReturnStatement" || !allExpressions(steps.slice(0, -1))) return undefined;
  return `(${asSequence([...steps.slice(0, -1), tree.js`${last.argument ?? "void 0"}`])})`;
}

export default defineRule({
  name: "an operator for if",
  safety: "safe",
  examples: [
    ["if(c)g();else h();g(1)", "c?g():h();g(1)", "c=1", "c=0"],
    ["if(c)g();h()", "c&&g();h()", "c=1", "c=0"],
    ["n=>{if(n)return 1;g();return 2}", "n=>{return n?1:(g(),2)}", { calls: ["0", "5"] }],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const run of runsOf(tree)) {
      for (const [index, { node }] of run.steps.entries()) {
        if (node.type !== "IfStatement") continue;
        const { test, consequent, alternate } = node;
        const [then, otherwise] = [asExpression(tree, consequent), asExpression(tree, alternate)];
        if (then && (otherwise || !alternate))
          yield tree.replace(node, otherwise ? js`${test}?${then}:${otherwise}` : js`${test}&&${then}`);
        const rest = run.steps.slice(index + 1);
        const early = returned(tree, stepsOf(tree, consequent));
        const late = returned(tree, [...stepsOf(tree, alternate), ...rest]);
        if (early && late) yield spliceRun(run, index, rest.length + 1, js`return ${test}?${early}:${late}`);
      }
    }
  },
});
