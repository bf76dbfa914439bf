import { methodCallOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "assign by index instead of pushing",
  safety: "tested",
  examples: [["for(i=0;i<n;i++)r.push(i*2)", "for(i=0;i<n;i++)r[i]=i*2", "n=3,r=[]"]],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("CallExpression")) {
      const call = methodCallOf(node);
      if (call?.method !== "push" || call.args.length !== 1) continue;
      for (const { name, writes } of tree.variablesAt(node)) {
        if (!writes.some((write) => tree.parent(write).type === "UpdateExpression")) continue;
        for (const index of [name, `${name}+1`])
          yield tree.replace(node, tree.js`${call.receiver}[${index}]=${call.args[0]}`);
      }
    }
  },
});
