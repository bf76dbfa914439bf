import type { AnyNode } from "acorn";
import { seemsPure } from "../../../syntax/effects.ts";
import { stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

function onlyThrows(tree: Tree, node: AnyNode): boolean {
  return stepsOf(tree, node).at(-1)?.node.type === "ThrowStatement";
}

export default defineRule({
  name: "drop a check for invalid input",
  safety: "tested",
  examples: [
    ['n=>{if(n<0)throw Error("negative");return n}', "n=>{return n}", { calls: ["0", "3"] }],
    ["n=>{try{g(n)}catch(e){throw h(e)}}", "n=>{g(n)}", { calls: ["3"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("IfStatement")) {
      const { test, consequent, alternate } = node;
      const kept = seemsPure(test) ? "" : tree.js`${test};`;
      if (onlyThrows(tree, consequent)) {
        yield tree.replace(node, alternate);
        if (kept) yield tree.replace(node, tree.js`${kept}${alternate}`);
      }
      if (alternate && onlyThrows(tree, alternate)) yield tree.replace(node, tree.js`${kept}${consequent}`);
    }
    for (const node of tree.all("TryStatement")) yield tree.replace(node, node.block);
    for (const node of tree.all("ThrowStatement")) {
      if (tree.parent(node).type !== "IfStatement") yield tree.replace(node, "");
    }
  },
});
