import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "let for const",
  safety: "safe",
  examples: [["const a=1;g(a)", "let a=1;g(a)", ""]],
  *find(tree: Tree): Rewrites {
    if (tree.all("TryStatement").length > 0 && tree.variables.some(({ writes }) => writes.length > 1)) return;
    for (const { kind, start } of tree.all("VariableDeclaration")) {
      if (kind === "const") yield { start, end: start + kind.length, text: "let" };
    }
  },
});
