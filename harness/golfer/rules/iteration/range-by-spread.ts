import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "range by spread",
  safety: "tested",
  examples: [["Array.from({length:n},(_,i)=>i*i)", "[...Array(n)].map((_,i)=>i*i)", "n=3"]],
  find: byShape(
    ["[...Array($n)].map(($x,$i)=>$l[$i+$k])", ["$l.slice($k)", "$l.slice($k,-1)", "$l.slice($k,$k+ +$n)"]],
    ["[...Array($n)].map(($x,$i)=>$l[$i])", ["$l", "$l.slice(0,$n)"]],
    ["Array.from({length:$n},$f)", "[...Array($n)].map($f)"],
    ["Array.from($a,$f)", ["[...$a].map($f)", "$a.map($f)"]],
    ["Array.from($a)", "[...$a]"],
    ["[...Array($n)].map(($x,$i)=>$i)", "[...Array($n).keys()]"],
    ["[...Array($n)].map($x=>$v)", "Array($n).fill($v)"],
    ["Array($n).fill($v).map($f)", "[...Array($n)].map($f)"],
    ["Array($n).fill($v)", ["[]", "[...Array($n)]"]],
    ["Array($s.length+1)", ["[0,...$s]", "$s+0"]],
    ["Array($s.length)", "$s"],
  ),
});
