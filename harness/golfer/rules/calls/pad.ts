import { stringOf } from "../../../syntax/nodes.ts";
import { byShape, type Condition, defineRule } from "../../rule.ts";

const isText: Condition = (_, __, { s }) => stringOf(s) !== undefined;

export default defineRule({
  name: "pad instead of repeating",
  safety: "tested",
  examples: [
    ['"<->".repeat(n).slice(0,n)', '"".padEnd(n,"<->")', "n=5"],
    ['t+"|"+"".padEnd(n)', 't+"|".padEnd(n+"|".length)', 't="a",n=2'],
  ],
  find: byShape(
    ["$p.repeat($k).slice(0,$n)", '"".padEnd($n,$p)'],
    ['$s+"".padEnd($n)', "$s.padEnd($n+$s.length)", isText],
    ['$t+$s+"".padEnd($n)', "$t+$s.padEnd($n+$s.length)", isText],
    ['"".padEnd($n)+$s', "$s.padStart($n+$s.length)", isText],
    ['$t+"".padEnd($n)+$s', "$t+$s.padStart($n+$s.length)", isText],
    ["$t+$p.repeat($n-$t.length)", "$t.padEnd($n,$p)"],
    ["$p.repeat($n-$t.length)+$t", "$t.padStart($n,$p)"],
  ),
});
