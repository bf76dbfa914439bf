import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "operators for Math",
  safety: "tested",
  examples: [
    ["Math.sqrt(x)", "x**.5", "x=9"],
    ["Math.max(a,b)", "a>b?a:b", "a=1,b=2", "a=2,b=1"],
  ],
  find: byShape(
    ["Math.sqrt($x)", "$x**.5"],
    ["Math.max($a,$b)", ["$a>$b?$a:$b", "$a>($new=$b)?$a:$new", "($new=$a)>$b?$new:$b"]],
    ["Math.min($a,$b)", ["$a<$b?$a:$b", "$a<($new=$b)?$a:$new", "($new=$a)<$b?$new:$b"]],
    ["Math.abs($a-$b)", "$a>$b?$a-$b:$b-$a"],
    ["Math.abs($x)", ["$x<0?-$x:$x", "($new=$x)<0?-$new:$new"]],
    ["Math.abs($x)<$y", "$x**2<$y**2"],
    ["Math.abs($x)==$y", "$x**2==$y**2"],
    ["Math.sign($x)", "$x>0||-($x<0)"],
    ["Math.min($a+$n,$b+$n)", "Math.min($a,$b)+$n"],
    ["$x**2", "$x*$x"],
    ["$x*$x", "$x**2"],
    ["$x*2", "$x+$x"],
    ["Infinity", ["1/0", "1e9"]],
    ["Number.POSITIVE_INFINITY", "1/0"],
    ["Number.NEGATIVE_INFINITY", "-1/0"],
    ["Number.MAX_SAFE_INTEGER", "1/0"],
  ),
});
