import { plainArrows } from "../../../syntax/functions.ts";
import { freshName, hasDynamicNames } from "../../../syntax/names.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "dummy parameter",
  safety: "safe",
  examples: [["()=>42", "a=>42", { calls: [""] }]],
  *find(tree: Tree): Rewrites {
    if (tree.memo(hasDynamicNames)) return;
    for (const arrow of plainArrows(tree)) {
      if (arrow.params.length === 0) yield tree.replace(arrow, tree.js`${freshName(tree)}=>${arrow.body}`);
    }
  },
});
