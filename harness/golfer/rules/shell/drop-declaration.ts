import { unsharing } from "../../../syntax/names.ts";
import type { NodeOf } from "../../../syntax/nodes.ts";
import { asSequence } from "../../../syntax/runs.ts";
import { overlaps } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import type { Variable } from "../../../syntax/variables.ts";
import { descendants } from "../../../syntax/walk.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

function declaredBy(tree: Tree, { declarations }: NodeOf<"VariableDeclaration">): Variable[] {
  const names = declarations.flatMap(({ id }) => descendants(id));
  return [...new Set(names.flatMap((name) => tree.variableOf(name) ?? []))].filter(({ kind }) => kind === "local");
}

export default defineRule({
  name: "drop let, const and var",
  safety: "tested",
  examples: [
    ["n=>{let s=n*n;return s+s*s}", "n=>{s=n*n;return s+s*s}", { calls: ["3"] }],
    ["for(const x of y)g(x)", "for(x of y)g(x)", "y=[1,2]"],
    ["x=>{{let x=1;g(x)}return x}", "x=>{a=1;g(a);return x}", { calls: ["5"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const declaration of tree.all("VariableDeclaration")) {
      const parent = tree.parent(declaration);
      const isLoopItem = "left" in parent && parent.left === declaration;
      const renames = unsharing(tree, declaredBy(tree, declaration));
      const hasBlank = !isLoopItem && declaration.declarations.some(({ init }) => !init);
      for (const splices of renames.length > 0 ? [[], renames].reverse() : [[]]) {
        for (const blank of hasBlank ? ["", "void 0"] : [""]) {
          const parts = declaration.declarations.map(({ id, init }) => {
            const value = init ? tree.edited(init, splices) : blank;
            return isLoopItem ? tree.edited(id, splices) : value && `(${tree.edited(id, splices)}=${value})`;
          });
          const elsewhere = splices.filter((splice) => !overlaps(splice, declaration));
          yield tree.merge([...elsewhere, tree.replace(declaration, asSequence(parts))]);
        }
      }
    }
  },
});
