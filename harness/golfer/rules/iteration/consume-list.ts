import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "use up a list or an index",
  safety: "tested",
  examples: [
    ["l.filter((x,j)=>j!=i)", "l.filter(x=>i--)", "let l=[4,5,6],i=1"],
    ["a.map((x,i)=>x-b.at(~i))", "a.map((x,i)=>x-b.pop())", "let a=[1,2],b=[5,7]"],
    ["l[l.length-1]+=x;l", "l.push(l.pop()+x);l", "l=[1,2],x=3"],
  ],
  find: byShape(
    ["$l.filter(($x,$j)=>$j!=$i)", "$l.filter($x=>$i--)"],
    ["$l.filter(($x,$j)=>$j-$i)", "$l.filter($x=>$i--)"],
    ["[...$l.slice(0,$i),...$l.slice($i+1)]", ["$l.filter($new=>$i--)", "$l.toSpliced($i,1)"]],
    ["$l.at(~$i)", "$l.pop()"],
    ["$l[$i++]", "$l.shift()"],
    ["$l[$l.length-1]+=$x", "$l.push($l.pop()+$x)"],
  ),
});
