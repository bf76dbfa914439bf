import { byShape, defineRule, onlyTruth } from "../../rule.ts";

export default defineRule({
  name: "truthiness for a comparison",
  safety: "tested",
  examples: [
    ["n%3==0?x:y", "n%3?y:x", "n=6,x=1,y=2", "n=7,x=1,y=2"],
    ["a!=b?x:y", "a-b?x:y", "a=b=3,x=1,y=2", "a=3,b=4,x=1,y=2"],
  ],
  find: byShape(
    ["$a==0?$x:$y", "$a?$y:$x"],
    ["$a<1?$x:$y", "$a?$y:$x"],
    ["$a==$b?$x:$y", "$a-$b?$y:$x"],
    ["$a!=$b", ["$a-$b", "$a^$b"], onlyTruth],
    ["$a==$b&&$x", "$a-$b||$x"],
    ["$a==0&&$x", "$a||$x"],
    ["$a<1&&$x", "$a||$x"],
    ["$a==0", "!$a"],
    ["0==$a", "!$a"],
    ["$a<1", "!$a"],
    ["!$a", "$a<1"],
    ['$a==""', "!$a"],
    ["$a==null", "!$a"],
    ["$a==void 0", "!$a"],
    ["$a>1", "$a-1", onlyTruth],
    ["$a>=$b&&$a<=$c", "$a>=$b==$a<=$c"],
  ),
});
