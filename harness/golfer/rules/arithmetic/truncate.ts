import { byShape, defineRule, type Shape } from "../../rule.ts";

/** The powers of two that programs commonly use: up to 64, and a byte. */
const SHIFTS = [1, 2, 3, 4, 5, 6, 8];

export default defineRule({
  name: "round with a bitwise operator",
  safety: "tested",
  examples: [
    ["Math.floor(a/b)", "a/b|0", "a=7,b=2"],
    ["Math.ceil(n/4)", "(n+4-1)/4|0", "n=8", "n=9"],
    ["n/4|0", "n>>2", "n=11"],
  ],
  find: byShape(
    ["Math.floor($x)", ["$x|0", "~~$x", "$x-$x%1"]],
    ["Math.trunc($x)", ["$x|0", "~~$x", "$x-$x%1"]],
    ["Math.ceil($a/$b)", ["($a+$b-1)/$b|0", "-~(~-$a/$b)"]],
    ["Math.ceil($x)", "-~$x"],
    ["Math.round($x)", "$x+.5|0"],
    ["$x|0", "~~$x"],
    ["~~$x", "$x|0"],
    ["($x|0)+1", "-~$x"],
    ...SHIFTS.flatMap((bits): Shape[] => [
      [`$x/${2 ** bits}|0`, `$x>>${bits}`],
      [`$x%${2 ** bits}`, `$x&${2 ** bits - 1}`],
      [`$x&${2 ** bits - 1}`, `$x%${2 ** bits}`],
      [`$x*${2 ** bits}`, `$x<<${bits}`],
    ]),
  ),
});
