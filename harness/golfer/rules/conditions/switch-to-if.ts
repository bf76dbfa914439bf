import { freshName } from "../../../syntax/names.ts";
import { asStatements, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "if for switch",
  safety: "tested",
  examples: [["switch(n){case 1:case 2:g();break;default:h()}", "if(n==1||n==2)g();else h()", "n=1", "n=2", "n=3"]],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const node of tree.all("SwitchStatement")) {
      const subject = node.discriminant.type === "Identifier" ? node.discriminant.name : freshName(tree);
      let text = node.discriminant.type === "Identifier" ? "" : js`${subject}=${node.discriminant};`;
      let tests: string[] = [];
      let fallback = "";
      for (const { test, consequent } of node.cases) {
        if (test) tests.push(js`${subject}==${test}`);
        if (consequent.length === 0) continue;
        const body = asStatements(
          consequent.flatMap((inner) => stepsOf(tree, inner)).filter((step) => step.node.type !== "BreakStatement"),
        );
        if (test) text += `if(${tests.join("||")}){${body}}else `;
        else fallback = body;
        tests = [];
      }
      yield tree.replace(node, `${text}{${fallback}}`);
    }
  },
});
