import { isInert } from "../../../syntax/effects.ts";
import { hasDynamicNames } from "../../../syntax/names.ts";
import { definitionOf } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** A longer name may mean something to code outside the program. */
const LONGEST_NAME = 2;

export default defineRule({
  name: "drop a name that nothing reads",
  safety: "safe",
  examples: [
    ["f=n=>n*3", "n=>n*3", { calls: ["2"] }],
    ["n=>{let a=1,b=2;return b}", "n=>{let b=2;return b}", { calls: ["5"] }],
  ],
  *find(tree: Tree): Rewrites {
    if (tree.memo(hasDynamicNames)) return;
    for (const node of tree.all("AssignmentExpression", "VariableDeclarator")) {
      const definition = definitionOf(node);
      const variable = tree.variableOf(definition?.id);
      if (!definition || variable?.reads.length !== 0 || variable.name.length > LONGEST_NAME) continue;
      if (variable.kind === "parameter" && tree.code.includes("arguments")) continue;
      const declaration = tree.parent(node);
      if (node.type === "AssignmentExpression") yield tree.replace(node, definition.value);
      else if (variable.mentions.length === 1 && isInert(definition.value) && declaration !== tree.root.body.at(-1))
        yield removal(tree, node);
    }
  },
});
