import { plainArrows } from "../../../syntax/functions.ts";
import { assignedVariable, callOf, isNamed, stringOf } from "../../../syntax/nodes.ts";
import { tryParse } from "../../../syntax/parse.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { descendants } from "../../../syntax/walk.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "return in place of eval",
  safety: "tested",
  examples: [
    ['n=>eval("for(s=0;n;)s+=n--;s")', "n=>{for(s=0;n;)s+=n--;return s}", { calls: ["0", "3"] }],
    ['n=>eval("for(s=0;n;)s+=n--")', "n=>{for(s=0;n;)s+=n--;return s}", { calls: ["3"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const arrow of plainArrows(tree)) {
      const call = callOf(arrow.body);
      const code = isNamed(call?.callee, "eval") ? stringOf(call?.args[0]) : undefined;
      const program = code === undefined ? undefined : tryParse(code);
      const last = program?.body.at(-1);
      if (code === undefined || !last) continue;
      const withBody = (body: string): Splice => tree.replace(arrow, tree.js`(${arrow.params})=>{${body}\n}`);
      if (last.type === "ExpressionStatement") {
        yield withBody(`${code.slice(0, last.start)};return ${code.slice(last.start)}`);
        continue;
      }
      const assigned = descendants(last).flatMap((node) => assignedVariable(node)?.name ?? []);
      for (const name of new Set(assigned)) yield withBody(`${code}\n;return ${name}`);
    }
  },
});
