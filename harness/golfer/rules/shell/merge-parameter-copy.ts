import { namedFunctions, rearrangeParameters } from "../../../syntax/functions.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "use a parameter instead of its default copy",
  safety: "tested",
  examples: [["f=(a,b,c=a)=>b?f(a,c%b,b):c", "f=(c,b)=>b?f(b,c%b):c", { calls: ["12,18", "5,0"] }]],
  *find(tree: Tree): Rewrites {
    for (const named of namedFunctions(tree)) {
      const { params } = named.arrow;
      for (const [index, copy] of params.entries()) {
        if (copy.type !== "AssignmentPattern") continue;
        const original = params.findIndex((parameter) => tree.text(parameter) === tree.text(copy.right));
        if (original < 0) continue;
        const order = [...params.keys()].with(original, index).toSpliced(index, 1);
        const { start, end, text } = tree.merge(rearrangeParameters(tree, named, order));
        yield { start, end, text: text.replace(tree.text(copy), () => tree.text(copy.left)) };
      }
    }
  },
});
