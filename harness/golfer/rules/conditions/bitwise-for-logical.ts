import type { AnyNode } from "acorn";
import { isBoolean, useOf } from "../../../syntax/effects.ts";
import { isComparison } from "../../../syntax/nodes.ts";
import { descendants } from "../../../syntax/walk.ts";
import { byShape, type Condition, defineRule } from "../../rule.ts";

const isSafeToJoin: Condition = (tree, node, { a, b }) => {
  const cannotThrow = descendants(b as AnyNode).every(
    (part) => part.type === "Literal" || isComparison(part) || tree.variableOf(part)?.kind === "parameter",
  );
  return useOf(tree, node) !== "value" && isBoolean(a as AnyNode) && isBoolean(b as AnyNode) && cannotThrow;
};

export default defineRule({
  name: "bitwise for logical",
  safety: "safe",
  examples: [["(a,b)=>a>0&&b>0?x:y", "(a,b)=>a>0&b>0?x:y", { given: "x=1,y=2", calls: ["1,2", "1,0", "0,1"] }]],
  find: byShape(["$a&&$b", "$a&$b", isSafeToJoin], ["$a||$b", "$a|$b", isSafeToJoin]),
});
