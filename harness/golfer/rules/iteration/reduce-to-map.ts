import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "map with an accumulator for reduce",
  safety: "tested",
  examples: [
    ["l.reduce((s,x)=>s+x*x,0)", "l.map(x=>s=s+x*x,s=0)|s", "l=[2,3]"],
    ["l.filter(x=>x>1).length", "l.map(x=>a+=x>1,a=0)|a", "l=[1,2,3]"],
    ["l.map(x=>s+=x,s=0)|s", "l.reduce((s,x)=>s+x,0)", "l=[2,3]"],
  ],
  find: byShape(
    ["$a.reduce(($s,...$rest)=>$e,$v)", ["$a.map((...$rest)=>$s=$e,$s=$v)|$s", "$a.map((...$rest)=>$s=$e,$s=$v)&&$s"]],
    ["$a.reduce(($s,...$rest)=>$e,$v)", "$a.reduce(($s,...$rest)=>$e)"],
    ["$a.filter((...$rest)=>$e).length", "$a.map((...$rest)=>$new+=$e,$new=0)|$new"],
    ["$a.map((...$rest)=>$s+=$e,$s=$v)|$s", "$a.reduce(($s,...$rest)=>$s+$e,$v)"],
    ["Math.max(...$a.map((...$rest)=>$e))", "$a.map((...$rest)=>$new=$new>$e?$new:$e,$new=0)|$new"],
  ),
});
