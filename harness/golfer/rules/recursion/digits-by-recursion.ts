import { byShape, defineRule, type Shape } from "../../rule.ts";

const DIGITS: [text: string, base: string][] = [
  ['$n+""', "10"],
  ['""+$n', "10"],
  ["$n.toString($b)", "$b"],
];

function shapesFor(text: string, base: string): Shape[] {
  // The total's name is free once the sum comes back from the calls, so it names what is left of the number.
  const folded = (operator: string, last: string): string =>
    `($new=$t=>$t?($d=$t%${base},$e)${operator}$new($t/${base}|0):${last})($n)`;
  return [
    ...["+", "*", "^"].flatMap((operator): Shape[] => [
      [`[...${text}].map($d=>$t${operator}=$e,$t=$v)|$t`, folded(operator, "$v")],
      [`[...${text}].reduce(($t,$d)=>$t${operator}$e,$v)`, folded(operator, "$v")],
    ]),
    [`eval([...${text}].join("+"))`, `($new=$=>$&&$%${base}+$new($/${base}|0))($n)`],
  ];
}

const COUNTING_ONES = "($new=$=>$&&$%2+$new($>>1))($n)";

export default defineRule({
  name: "digits by recursion",
  safety: "tested",
  examples: [
    ['[...n+""].reduce((t,d)=>t+d%3,0)', "(a=t=>t?(d=t%10,d%3)+a(t/10|0):0)(n)", "n=0", "n=4827"],
    ['eval([...n+""].join("+"))', "(a=$=>$&&$%10+a($/10|0))(n)", "n=907"],
  ],
  find: byShape(
    ...DIGITS.flatMap(([text, base]) => shapesFor(text, base)),
    ["$n.toString(2).split($s).length-1", COUNTING_ONES],
    ['$n.toString(2).replace(/0/g,"").length', COUNTING_ONES],
    ["$n.toString(2).length", "($new=$=>$&&1+$new($>>1))($n)"],
  ),
});
