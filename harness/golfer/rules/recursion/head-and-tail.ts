import { callsOn } from "../../../syntax/definitions.ts";
import { plainArrows } from "../../../syntax/functions.ts";
import { freshName } from "../../../syntax/names.ts";
import { numberOf } from "../../../syntax/nodes.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "head and tail by destructuring",
  safety: "tested",
  examples: [['f=s=>s?f(s.slice(1))+s[0]:""', 'f=([a,...s])=>a?f(s)+a:""', { calls: ['""', '"abc"'] }]],
  *find(tree: Tree): Rewrites {
    for (const arrow of plainArrows(tree)) {
      for (const [index, parameter] of arrow.params.entries()) {
        const variable = tree.variableOf(parameter);
        const tails = variable ? callsOn(tree, variable, "slice").filter(({ args }) => numberOf(args[0]) === 1) : [];
        if (!variable || tails.length === 0) continue;
        const head = freshName(tree);
        const splices = variable.reads.map((read) => {
          const tail = tails.find(({ receiver }) => receiver === read);
          const parent = tree.parent(read);
          if (tail) return tree.replace(tail.node, variable.name);
          return tree.replace(parent.type === "MemberExpression" ? parent : read, head);
        });
        const parameters = (arrow.params as Piece[]).with(index, `[${head},...${variable.name}]`);
        yield tree.replace(arrow, tree.js`(${parameters})=>${tree.edited(arrow.body, splices)}`);
      }
    }
  },
});
