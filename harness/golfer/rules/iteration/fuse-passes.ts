import { byShape, defineRule, type Shape } from "../../rule.ts";

export default defineRule({
  name: "one pass for two",
  safety: "tested",
  examples: [["l.map(x=>x*2).map(y=>y+y)", "l.map(x=>(y=x*2,y+y))", "l=[1,2]"]],
  find: byShape(
    ...["map", "some", "every"].flatMap((method): Shape[] => [
      [`$a.map($x=>$e).${method}(($y,...$rest)=>$f)`, `$a.${method}(($x,...$rest)=>($y=$e,$f))`],
      [`$a.map(($x,$i)=>$e).${method}($y=>$f)`, `$a.${method}(($x,$i)=>($y=$e,$f))`],
    ]),
    ["$a.map($x=>$e).map(($y,...$rest)=>$f,$g)", "$a.map(($x,...$rest)=>($y=$e,$f),$g)"],
    ["$a.map(($x,$i)=>$e).map($y=>$f,$g)", "$a.map(($x,$i)=>($y=$e,$f),$g)"],
    ["$a.map($x=>$e).reduce(($s,$y)=>$f,$v)", "$a.reduce(($s,$x)=>($y=$e,$f),$v)"],
    ["$a.filter($x=>$c).map($y=>$e)", "$a.flatMap($y=>($x=$y,$c)?$e:[])"],
    ["$a.filter($x=>$c).map($y=>$e,...$rest)", "$a.map($y=>($x=$y,$c)&&$e,...$rest)"],
    ["$a.filter($x=>$c).filter($y=>$e)", "$a.filter($y=>($x=$y,$c)&&$e)"],
    ["$a.flatMap($x=>$e).map($f,...$rest)", ["$a.map($x=>$e.map($f),...$rest)", "$a.flatMap($x=>$e.map($f),...$rest)"]],
    ["$a.flat().map($f,...$rest)", "$a.map($new=>$new.map($f),...$rest)"],
    ["$a.filter($f)[0]", "$a.find($f)"],
    ["$a.map(Number)", "$a.map($new=>+$new)"],
    ["$a.map($x=>+$x)", "$a.map(eval)"],
    ["$a.filter(Boolean)", "$a.filter($new=>$new)"],
    ["$a.map($x=>$f($x))", "$a.map($f)"],
    ["$a.map($f).flat()", "$a.flatMap($f)"],
  ),
});
