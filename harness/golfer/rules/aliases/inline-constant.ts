import { soleDefinitions } from "../../../syntax/definitions.ts";
import { hasDynamicNames } from "../../../syntax/names.ts";
import { numberOf, stringOf } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "inline a constant",
  safety: "safe",
  examples: [["let k=26;n=>n%k", "n=>n%26", { calls: ["3", "30"] }]],
  *find(tree: Tree): Rewrites {
    if (tree.memo(hasDynamicNames)) return;
    for (const { variable, node, value } of soleDefinitions(tree)) {
      const declaration = tree.parent(node);
      const isConstant = numberOf(value) !== undefined || stringOf(value) !== undefined;
      if (!isConstant || declaration.type !== "VariableDeclaration" || declaration.kind === "var") continue;
      if (declaration !== tree.root.body.at(-1) && variable.reads.every((read) => tree.isOperand(read)))
        yield tree.merge([removal(tree, node), ...variable.reads.map((read) => tree.replace(read, value))]);
    }
  },
});
