import { numberOf } from "../../../syntax/nodes.ts";
import { byShape, type Condition, defineRule, onlyTruth } from "../../rule.ts";

const isCount: Condition = (_, __, { n }) => numberOf(n) !== undefined;

export default defineRule({
  name: "index as a length test",
  safety: "tested",
  examples: [["s.length>3?x:y", "s[3]?x:y", 's="abc",x=1,y=2', 's="abcd",x=1,y=2']],
  find: byShape(
    ["$s.length>$n", ["$s[$n]", "$n in $s"]],
    ["$n<$s.length", ["$s[$n]", "$n in $s", "1/$s[$n]", "$s[$n]+1"]],
    ["$n<=$s.length", "$s[$n-1]"],
    ["$s.length>=$n", "$s[$n-1]"],
    ["$s.length<$n", "!$s[$n-1]"],
    ["$s.length==$n", "!$s[$n]", isCount],
    ["$n==$s.length", "!$s[$n]"],
    ["$n>=$s.length", "!$s[$n]"],
    ["$s.length", ["$s[0]", '$s+""', "0 in $s"], onlyTruth],
  ),
});
