import type { AnyNode } from "acorn";
import { negated } from "../../../syntax/negation.ts";
import { hasJump, type NodeOf } from "../../../syntax/nodes.ts";
import { asStatements, runsOf, type Step, spliceRun, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { byShape, defineRule, type Rewrites } from "../../rule.ts";

function isBareJump(node: AnyNode | undefined): boolean {
  return node?.type === "ContinueStatement" || (node?.type === "ReturnStatement" && !node.argument);
}

const byNesting = byShape(
  ["if($a)if($b)$S", "if($a&&$b)$S"],
  ["if($a)$S;else if($b)$S", "if($a||$b)$S"],
  ["if($a)for(;$b;$u)$S", "for(;$a&&$b;$u)$S"],
);

export default defineRule({
  name: "restructure an if",
  safety: "tested",
  examples: [
    ["for(x of l){if(x)continue;g(x)}", "for(x of l)if(x);else g(x)", "l=[0,1,0]"],
    ["for(x of l){g();if(x)break}", "for(x of l)if(g(),x)break", "l=[0,1,0]"],
    ["n=>{if(n)return 1;else for(;n<2;)g(n++)}", "n=>{if(n)return 1;for(;n<2;)g(n++)}", { calls: ["0", "1"] }],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    yield* byNesting(tree);
    for (const run of runsOf(tree)) {
      for (const [index, { node }] of run.steps.entries()) {
        if (node.type !== "IfStatement") continue;
        const { test, consequent, alternate } = node;
        const then = stepsOf(tree, consequent);
        const [before, rest] = [run.steps[index - 1], run.steps.slice(index + 1)];
        const otherwise = alternate ? js`else ${alternate}` : "";
        if (before?.isExpression)
          yield spliceRun(run, index - 1, 2, js`if(${before.text},${test})${consequent}${otherwise}`);
        if (alternate) {
          yield tree.replace(node, js`if(${negated(tree, test)}){${alternate}}else ${consequent}`);
          if (hasJump(consequent)) yield tree.replace(node, js`if(${test})${consequent}${alternate}`);
        } else if (isBareJump(then.at(-1)?.node)) {
          yield spliceRun(
            run,
            index,
            rest.length + 1,
            js`if(${test}){${asStatements(then.slice(0, -1))}}else{${asStatements(rest)}}`,
          );
          if (then.length === 1)
            yield spliceRun(run, index, rest.length + 1, `if(${negated(tree, test)}){${asStatements(rest)}}`);
        } else if (consequent.type === "ReturnStatement" && rest.at(-1)?.node.type === "ReturnStatement") {
          // An early exit often agrees with the general case once the work between is skipped.
          const last = rest.at(-1)?.node as NodeOf<"ReturnStatement">;
          yield spliceRun(
            run,
            index,
            rest.length + 1,
            ...rest.slice(0, -1),
            js`return ${test}?${consequent.argument}:${last.argument}`,
          );
          if (rest.length === 1) continue;
          const { node: next } = rest[0] as Step;
          if (
            next.type === "IfStatement" &&
            tree.text(next.consequent).replace(/;$/, "") === tree.text(consequent).replace(/;$/, "")
          )
            yield spliceRun(run, index, 2, js`if(${test}||${next.test})${consequent}`);
        }
      }
    }
  },
});
