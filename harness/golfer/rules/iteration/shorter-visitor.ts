import { negated } from "../../../syntax/negation.ts";
import { methodCallOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "map for forEach, some for every",
  safety: "tested",
  examples: [
    ["l.forEach(x=>t+=x);t", "l.map(x=>t+=x);t", "l=[1,2],t=0"],
    ["l.every(x=>x%2==0)", "!l.some(x=>x%2!=0)", "l=[2,4]", "l=[2,3]"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("CallExpression")) {
      const { receiver, method, args: [callback, ...rest] = [] } = methodCallOf(node) ?? {};
      if (!callback) continue;
      if (method === "forEach" || method === "flatMap" || method === "filter")
        yield tree.replace(node, tree.js`${receiver}.map(${[callback, ...rest]})`);
      if ((method !== "every" && method !== "some") || callback.type !== "ArrowFunctionExpression") continue;
      const opposite = tree.js`(${callback.params})=>${negated(tree, callback.body)}`;
      yield tree.replace(node, tree.js`!${receiver}.${method === "some" ? "every" : "some"}(${[opposite, ...rest]})`);
    }
  },
});
