import { blankStarts } from "../../../syntax/definitions.ts";
import { plainArrows } from "../../../syntax/functions.ts";
import { isMentionedIn } from "../../../syntax/names.ts";
import { isWithin } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "a callback as a dictionary or a start value",
  safety: "tested",
  examples: [
    ["l.map(x=>o[x]=-~o[x],o={})", "l.map(o=x=>o[x]=-~o[x])", "l=[4,5,4]"],
    ["l.map(x=>m=m<x?m:x,m=1/0)", "l.map(m=x=>m=m<x?m:x)", "l=[4,5,2]"],
  ],
  *find(tree: Tree): Rewrites {
    for (const { variable, node, removal } of blankStarts(tree)) {
      for (const arrow of plainArrows(tree)) {
        if (isWithin(node, arrow) || !isMentionedIn(variable, tree.parent(arrow))) continue;
        yield tree.merge([removal, tree.replace(arrow, tree.js`${variable.name}=${arrow}`)]);
      }
    }
  },
});
