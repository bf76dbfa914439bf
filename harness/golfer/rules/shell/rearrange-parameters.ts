import { namedFunctions, rearrangeParameters } from "../../../syntax/functions.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "drop or reorder parameters, in every call too",
  safety: "tested",
  examples: [
    ["g=(a,b)=>b;g(1,2)", "g=b=>b;g(2)", ""],
    ["f=(n,a=1,b=0)=>n?f(n-1,a,b+a):b", "f=(n,b=0,a=1)=>n?f(n-1,b+a,a):b", { calls: ["0", "3"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const named of namedFunctions(tree)) {
      const order = named.arrow.params.map((_, index) => index);
      for (const index of order) {
        yield tree.merge(rearrangeParameters(tree, named, order.toSpliced(index, 1)));
        if (index > 0)
          yield tree.merge(rearrangeParameters(tree, named, order.toSpliced(index - 1, 2, index, index - 1)));
      }
    }
  },
});
