import { freshName } from "../../../syntax/names.ts";
import { runsOf, spliceRun, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "a conditional for a switch that returns",
  safety: "tested",
  examples: [
    [
      "n=>{switch(n){case 1:case 2:return a;case 3:return b}return c}",
      "n=>{return n==1||n==2?a:n==3?b:c}",
      { given: "a=7,b=8,c=9", calls: ["1", "2", "3", "4"] },
    ],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const run of runsOf(tree)) {
      for (const [index, { node }] of run.steps.entries()) {
        if (node.type !== "SwitchStatement") continue;
        const isPlain = node.discriminant.type === "Identifier";
        const subject = isPlain ? tree.text(node.discriminant) : freshName(tree);
        const after = run.steps[index + 1]?.node;
        const endsRun = after?.type === "ReturnStatement" && node.cases.every(({ test }) => test);
        let fallback = endsRun ? js`${after.argument}` : "";
        let [chain, tests] = ["", [] as string[]];
        const allReturn = node.cases.every(({ test, consequent }) => {
          if (test) tests.push(js`${subject}==${test}`);
          if (consequent.length === 0) return true;
          const [only, ...more] = consequent.flatMap((inner) => stepsOf(tree, inner));
          if (only?.node.type !== "ReturnStatement" || more.length > 0) return false;
          if (test) chain += js`${tests.join("||")}?${only.node.argument}:`;
          else fallback = js`${only.node.argument}`;
          tests = [];
          return true;
        });
        const setup = isPlain ? "" : js`${subject}=${node.discriminant},`;
        if (allReturn) yield spliceRun(run, index, endsRun ? 2 : 1, `return ${setup}${chain}${fallback || 0}`);
      }
    }
  },
});
