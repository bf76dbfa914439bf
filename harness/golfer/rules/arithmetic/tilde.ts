import { byShape, defineRule, onlyTruth } from "../../rule.ts";

export default defineRule({
  name: "-~ and ~- for plus and minus one",
  safety: "tested",
  examples: [
    ["(n+1)*k", "-~n*k", "n=3,k=5"],
    ["m[k]=(m[k]||0)+1", "m[k]=-~m[k]", "m=[],k=0", "m=[2],k=0"],
  ],
  find: byShape(
    ["$n+1", "-~$n"],
    ["1+$n", "-~$n"],
    ["$n-1", "~-$n"],
    ["-~$n", "$n+1"],
    ["~-$n", "$n-1"],
    ["($n||0)+1", "-~$n"],
    ["($n??0)+1", "-~$n"],
    ["$a-$b-1", "$a+~$b"],
    ["$a-1-$b", "$a+~$b"],
    ["$a+$b+1", "$a-~$b"],
    ["$a+-$b", "$a-$b"],
    ["$a*-$b", "-$a*$b"],
    ["-$a*-$b", "$a*$b"],
    ["$n!=-1", "~$n", onlyTruth],
    ["$n>=0", "~$n", onlyTruth],
    ["$n%2==0", "~$n&1"],
    ["$n%2<1", "~$n&1"],
  ),
});
