import { byShape, defineRule } from "../../rule.ts";

const RANGE = "[...Array($n)]";
const counting = (body: string): string => `($new=$i=>${body})($n)`;

export default defineRule({
  name: "recursion for a range",
  safety: "tested",
  examples: [
    ["[...Array(n)].map((x,i)=>i*i)", "(a=i=>i--?[...a(i),i*i]:[])(n)", "n=0", "n=3"],
    ['[...Array(n)].map((x,i)=>i%3).join("")', '(a=i=>i--?a(i)+i%3:"")(n)', "n=5"],
    ["[...Array(n)].map((x,i)=>t+=i%3,t=0)|t", "(a=i=>i--&&i%3+a(i))(n)", "n=5"],
  ],
  find: byShape(
    [`${RANGE}.map(($x,$i)=>$e)`, counting("$i--?[...$new($i),$e]:[]")],
    [`${RANGE}.flatMap(($x,$i)=>$e)`, counting("$i--?[...$new($i),...$e]:[]")],
    [`${RANGE}.map(($x,$i)=>$e).join("")`, [counting('$i--?$new($i)+$e:""'), counting('$i--?$e+$new($i):""')]],
    [`${RANGE}.map($i=>$e).join("")`, counting('$i--?$e+$new($i):""')],
    [`${RANGE}.map(($x,$i)=>$e).join($s)`, [counting('$i--?$new($i)+$e+$s:""'), counting("(--$i?$new($i)+$s:[])+$e")]],
    [`${RANGE}.map(($x,$i)=>$t+=$e,$t=0)|$t`, counting("$i--&&$e+$new($i)")],
    [`${RANGE}.some(($x,$i)=>$e)`, counting("$i--&&$e|$new($i)")],
    [`${RANGE}.every(($x,$i)=>$e)`, counting("!$i--||$e&&$new($i)")],
  ),
});
