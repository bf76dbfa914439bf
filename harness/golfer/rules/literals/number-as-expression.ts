import { numberOf } from "../../../syntax/nodes.ts";
import { spellNumber } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** No expression is shorter than four digits. */
const LEAST_VALUE = 1e4;
/** Powers this small are exact in every engine. */
const GREATEST_VALUE = 2 ** 48;
/** A base of three digits seldom leaves a saving. */
const GREATEST_BASE = 99;
/** A power is long already, which leaves room for one more digit. */
const FURTHEST_FROM_POWER = 9;
/** A round number such as `1e9` is short, which leaves room for two more digits. */
const FURTHEST_FROM_ROUND = 99;

function* spellings(value: number): Iterable<string> {
  for (let base = 2; base <= GREATEST_BASE; base++) {
    const exponent = Math.round(Math.log(value) / Math.log(base));
    const rest = value - base ** exponent;
    if (exponent > 1 && Math.abs(rest) <= FURTHEST_FROM_POWER)
      yield `${base}**${exponent}${rest > 0 ? `+${rest}` : rest || ""}`;
  }
  const round = Number(value.toPrecision(1));
  if (Math.abs(value - round) <= FURTHEST_FROM_ROUND)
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
      if (value < LEAST_VALUE || !Number.isInteger(value) || value > GREATEST_VALUE || !tree.isOperand(node)) continue;
      for (const spelling of spellings(value)) yield tree.replace(node, spelling);
    }
  },
});
