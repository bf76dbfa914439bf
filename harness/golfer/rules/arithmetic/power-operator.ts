import { methodCallOf } from "../../../syntax/nodes.ts";
import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "power operator",
  safety: "safe",
  examples: [["Math.pow(-a,b)", "(-a)**b", "a=2,b=3", "a=3,b=2"]],
  find: byShape([
    "Math.pow($a,$b)",
    "$a**$b",
    (tree, node) => tree.variableOf(methodCallOf(node)?.receiver)?.kind === "host",
  ]),
});
