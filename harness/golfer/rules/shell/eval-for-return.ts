import { plainArrows } from "../../../syntax/functions.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "eval in place of return",
  safety: "tested",
  examples: [
    ["n=>{for(s=0;n;)s+=n--;return s}", 'n=>eval("for(s=0;n;)s+=n--")', { calls: ["3"] }],
    ["n=>{for(s=0;n;)s+=n--;return s}", 'n=>eval("for(s=0;n;)s+=n--;s")', { calls: ["0", "3"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const { body } of plainArrows(tree)) {
      const last = body.type === "BlockStatement" ? body.body.at(-1) : undefined;
      if (last?.type !== "ReturnStatement" || !last.argument) continue;
      const before = tree.code.slice(body.start + 1, last.start);
      const result = tree.code.slice(last.start + "return".length, last.end).trimStart();
      const ending = /[^);];$/.test(before) ? before.slice(0, -1) : before;
      for (const code of [ending, before.slice(0, -1), before + result])
        yield { start: body.start, end: body.end, text: `eval(${spellString(code)})` };
    }
  },
});
