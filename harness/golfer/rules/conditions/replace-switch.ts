import { freshName } from "../../../syntax/names.ts";
import type { NodeOf } from "../../../syntax/nodes.ts";
import { asStatements, runsOf, type Step, spliceRun, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

type Switch = NodeOf<"SwitchStatement">;

/** The cases that share a body. The default has no condition. */
interface Branch {
  condition: string | undefined;
  steps: Step[];
}

/** A switch as branches, and the assignment that they need first if its subject is no plain name. */
function branchesOf(tree: Tree, { discriminant, cases }: Switch): { setup: string[]; branches: Branch[] } {
  const isPlain = discriminant.type === "Identifier";
  const subject = isPlain ? discriminant.name : freshName(tree);
  const branches: Branch[] = [];
  let tests: string[] = [];
  for (const { test, consequent } of cases) {
    if (test) tests.push(tree.js`${subject}==${test}`);
    if (consequent.length === 0) continue;
    const steps = consequent.flatMap((inner) => stepsOf(tree, inner));
    branches.push({ condition: test ? tests.join("||") : undefined, steps });
    tests = [];
  }
  return { setup: isPlain ? [] : [tree.js`${subject}=${discriminant}`], branches };
}

/** One `return` for a switch whose branches do nothing but return. */
function asConditional(tree: Tree, node: Switch, otherwise: string): string | undefined {
  const { setup, branches } = branchesOf(tree, node);
  let [chain, fallback] = ["", otherwise];
  for (const { condition, steps } of branches) {
    const only = steps[0]?.node;
    if (only?.type !== "ReturnStatement" || steps.length > 1) return undefined;
    if (condition) chain += tree.js`${condition}?${only.argument}:`;
    else fallback = tree.js`${only.argument}`;
  }
  return `return ${[...setup, chain + (fallback || 0)]}`;
}

function asIf(tree: Tree, node: Switch): string {
  const { setup, branches } = branchesOf(tree, node);
  let [chain, fallback] = ["", ""];
  for (const { condition, steps } of branches) {
    const body = asStatements(steps.filter((step) => step.node.type !== "BreakStatement"));
    if (condition) chain += `if(${condition}){${body}}else `;
    else fallback = body;
  }
  return `${asStatements(setup)}${chain}{${fallback}}`;
}

export default defineRule({
  name: "a conditional or an if for a switch",
  safety: "tested",
  examples: [
    [
      "n=>{switch(n){case 1:case 2:return a;case 3:return b}return c}",
      "n=>{return n==1||n==2?a:n==3?b:c}",
      { given: "a=7,b=8,c=9", calls: ["1", "2", "3", "4"] },
    ],
    ["switch(n){case 1:case 2:g();break;default:h()}", "if(n==1||n==2)g();else h()", "n=1", "n=2", "n=3"],
  ],
  *find(tree: Tree): Rewrites {
    for (const run of runsOf(tree)) {
      for (const [index, { node }] of run.steps.entries()) {
        if (node.type !== "SwitchStatement") continue;
        const after = run.steps[index + 1]?.node;
        const endsRun = after?.type === "ReturnStatement" && node.cases.every(({ test }) => test);
        const conditional = asConditional(tree, node, endsRun ? tree.js`${after.argument}` : "");
        if (conditional) yield spliceRun(run, index, endsRun ? 2 : 1, conditional);
      }
    }
    for (const node of tree.all("SwitchStatement")) yield tree.replace(node, asIf(tree, node));
  },
});
