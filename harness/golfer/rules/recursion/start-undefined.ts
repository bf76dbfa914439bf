import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "start a counter at undefined",
  safety: "tested",
  examples: [["f=(n,k=0)=>2**k>n?k:f(n,k+1)", "f=(n,k)=>2**k>n?k:f(n,-~k)", { calls: ["1", "9"] }]],
  *find(tree: Tree): Rewrites {
    for (const parameter of tree.all("AssignmentPattern")) {
      const variable = tree.variableOf(parameter.left);
      if (!variable) continue;
      const steps = variable.reads.flatMap((read) => {
        const sum = tree.parent(read);
        const isSuccessor = /^([\w$]+\+1|1\+[\w$]+|\+\+[\w$]+)$/.test(tree.text(sum));
        return isSuccessor ? [tree.replace(sum, `-~${variable.name}`)] : [];
      });
      yield tree.merge([tree.replace(parameter, variable.name), ...steps]);
    }
  },
});
