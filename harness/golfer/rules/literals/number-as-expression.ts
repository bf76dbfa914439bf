import { numberOf } from "../../../syntax/nodes.ts";
import { spellNumber } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

function* spellings(value: number): Iterable<string> {
  for (let base = 2; base < 100; base++) {
    const exponent = Math.round(Math.log(value) / Math.log(base));
    const rest = value - base ** exponent;
    if (exponent > 1 && Math.abs(rest) < 10) yield `${base}**${exponent}${rest > 0 ? `+${rest}` : rest || ""}`;
  }
  const round = Number(value.toPrecision(1));
  if (Math.abs(value - round) < 100)
    yield `${spellNumber(round)}${value > round ? "+" : "-"}${Math.abs(value - round)}`;
}

export default defineRule({
  name: "an expression for a long number",
  safety: "safe",
  examples: [
    ["16777216", "8**8", ""],
    ["1000000007", "1e9+7", ""],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("Literal")) {
      const value = numberOf(node) ?? 0;
      // Small powers are exact in every engine.
      if (value < 1e4 || !Number.isInteger(value) || value > 2 ** 48 || !tree.isOperand(node)) continue;
      for (const spelling of spellings(value)) yield tree.replace(node, spelling);
    }
  },
});
