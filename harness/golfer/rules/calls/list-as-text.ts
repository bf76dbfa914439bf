import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "a list as text",
  safety: "tested",
  examples: [
    ["a.every((x,i)=>x==b[i])", 'a+""==b', "a=[1,2],b=[1,2]", "a=[1,2],b=[1,3]"],
    ['o[x+","+y]', "o[[x,y]]", 'o={"1,2":7},x=1,y=2'],
    ["l.some(x=>x<0)", "/-/.test(l)", "l=[1,-2]", "l=[1]"],
  ],
  find: byShape(
    ["$a.every(($x,$i)=>$x==$b[$i])", '$a+""==$b'],
    ["$a.some(($x,$i)=>$x!=$b[$i])", '$a+""!=$b'],
    ["JSON.stringify($a)", ['$a+""', "$a"]],
    ['$a.join("")==$b.join("")', '$a+""==$b'],
    ["$x+$s+$y", ["[$x,$y]", '[$x,$y]+""'], (tree, _, { s }) => !!s && /^"\W"$/.test(tree.text(s))],
    ["$l.some($x=>$x<0)", "/-/.test($l)"],
    ["$l.some($x=>$r.test($x))", "$r.test($l)"],
  ),
});
