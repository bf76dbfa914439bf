import { byShape, defineRule, type Shape } from "../../rule.ts";

const OPERATORS = ["+", "-", "*", "/", "%", "**", "|", "&", "^", "<<", ">>", "||", "&&", "??"];

export default defineRule({
  name: "compound assignment",
  safety: "tested",
  examples: [
    ["x=x+y", "x+=y", "x=1,y=2", 'x="a",y="b"'],
    ["x+=1;x", "x++;x", "x=1"],
    ["[a,b]=[b,a+b];b", "b=a+(a=b);b", "a=2,b=3"],
    ["x=x*a/b", "x*=a/b", "x=5,a=6,b=2"],
  ],
  find: byShape(
    ...OPERATORS.flatMap((operator): Shape[] => [
      [`$x=$x${operator}$y`, `$x${operator}=$y`],
      [`$x=$y${operator}$x`, `$x${operator}=$y`],
      [`$x${operator}=$y`, `$x=$x${operator}$y`],
      [`[$a,$b]=[$b,$a${operator}$b]`, `$b=$a${operator}($a=$b)`],
    ]),
    ["$x=$x+$y+$z", "$x+=$y+$z"],
    ["$x=$x+$y-$z", "$x+=$y-$z"],
    ["$x=$x*$y/$z", "$x*=$y/$z"],
    ["$x+=1", ["$x++", "++$x"]],
    ["$x-=1", ["$x--", "--$x"]],
    ["$x+1", "++$x", (_, __, { x }) => x?.type === "Identifier"],
    ["$x-1", "--$x", (_, __, { x }) => x?.type === "Identifier"],
    ["$x++", ["$x=-~$x", "$x+1"]],
    ["++$x", "$x+1"],
    ["--$x", "$x-1"],
    ["$x=!$x", "$x^=1"],
    ["$x=$x/2|0", "$x>>=1"],
    ["[$a,$b]=[$b,$e]", "$a=[$b,$b=$e][0]"],
  ),
});
