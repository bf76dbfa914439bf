import { byShape, type Condition, defineRule } from "../../rule.ts";

const isOfVariables: Condition = (_, __, { f, s }) => f?.type === "Identifier" && s?.type === "Identifier";
const UNTIL_UNCHANGED = "$s==($s=$e)?$s:$f($s)";

export default defineRule({
  name: "repeat until nothing changes",
  safety: "tested",
  examples: [
    [
      'f=s=>s.includes("ab")?f(s.replace("ab","")):s',
      'f=s=>s==(s=s.replace("ab",""))?s:f(s)',
      { calls: ['"aabbc"', '"c"'] },
    ],
  ],
  find: byShape(["$c?$f($e):$s", UNTIL_UNCHANGED, isOfVariables], ["$c?$s:$f($e)", UNTIL_UNCHANGED, isOfVariables]),
});
