import { callsOn } from "../../../syntax/definitions.ts";
import { isMentionedIn } from "../../../syntax/names.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

const PRINTS = /^(console\.log|print|write|process\.stdout\.write)$/;

export default defineRule({
  name: "print each line at once",
  safety: "tested",
  examples: [['r=[];for(x of l)r.push(x);console.log(r.join("\\n"))', "r=[];for(x of l)console.log(x)", 'l=["a",2]']],
  *find(tree: Tree): Rewrites {
    for (const print of tree.all("CallExpression")) {
      const name = tree.text(print.callee);
      if (!PRINTS.test(name)) continue;
      const log = name.includes(".") ? "console.log" : "print";
      for (const variable of tree.variables.filter((one) => one.kind !== "host" && isMentionedIn(one, print))) {
        const pushes = callsOn(tree, variable, "push").map(({ node, args }) =>
          tree.replace(node, tree.js`${log}(${args})`),
        );
        const appends = variable.writes.flatMap((write) => {
          const node = tree.parent(write);
          if (node.type !== "AssignmentExpression" || node.operator !== "+=") return [];
          const line = tree.js`${node.right}`.replace(/\n`\)$/, "`)");
          return [tree.replace(node, `${log}(${line})`)];
        });
        if (pushes.length + appends.length > 0) yield tree.merge([...pushes, ...appends, removal(tree, print)]);
      }
    }
  },
});
