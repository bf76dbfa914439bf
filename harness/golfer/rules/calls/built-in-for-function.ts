import { plainArrows } from "../../../syntax/functions.ts";
import { isLoop, ownNodes } from "../../../syntax/nodes.ts";
import { fill } from "../../../syntax/pattern.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

const OF_ONE = [
  "[...new Set($a)]",
  '[...new Set($a)].join("")',
  "new Set($a).size",
  "Math.max(...$a)",
  "Math.min(...$a)",
  "$a.reverse()",
  '[...$a].reverse().join("")',
  '[...$a].sort().join("")',
  "$a.sort((x,y)=>x-y)",
  "$a.flat()",
  "$a.flat(1/0)",
  "$a.trim()",
  "$a.toUpperCase()",
  "$a.toLowerCase()",
  "$a.toLocaleString()",
  "$a**.5|0",
  "eval($a)",
  ...[2, 8, 16, 36].flatMap((base) => [`$a.toString(${base})`, `parseInt($a,${base})`]),
];

const OF_TWO = [
  ..."toString indexOf lastIndexOf includes startsWith endsWith repeat join split at"
    .split(" ")
    .map((name) => `$a.${name}($b)`),
  "parseInt($a,$b)",
  "$a.split($b).length-1",
  "$a**$b",
  "Math.hypot($a,$b)",
];

export default defineRule({
  name: "a built-in that does the same as a loop",
  safety: "blind",
  examples: [
    ["l=>{m=l[0];for(x of l)m=x>m?x:m;return m}", "l=>Math.max(...l)", { calls: ["[1,3,2]"] }],
    ["(n,k)=>{for(p=1;k--;)p*=n;return p}", "(n,k)=>n**k", { calls: ["2,5", "3,0"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const { params, body } of plainArrows(tree)) {
      const [a, b, ...others] = params.flatMap((parameter) => (parameter.type === "Identifier" ? parameter.name : []));
      const loops = ownNodes(body).some(isLoop) || tree.text(body).includes("=>");
      if (!a || others.length > 0 || !loops) continue;
      const calls = b
        ? OF_TWO.flatMap((call) => [fill(tree, call, { a, b }), fill(tree, call, { a: b, b: a })])
        : OF_ONE.map((call) => fill(tree, call, { a }));
      for (const call of calls) yield { start: body.start, end: body.end, text: `(${call})` };
    }
  },
});
