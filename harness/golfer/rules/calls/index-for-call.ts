import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "index for a call",
  safety: "tested",
  examples: [["s.charAt(i)", "s[i]", 's="abc",i=1']],
  find: byShape(
    ["$s.charAt($i)", "$s[$i]"],
    ["$s.at($i)", "$s[$i]"],
    ["$s.slice(0,1)", "$s[0]"],
    ["$s.slice($i,$i+1)", "$s[$i]"],
    ["$s.startsWith($t)", ["$s[0]==$t", "!$s.indexOf($t)", "!$s.search($t)"]],
    ["$s.endsWith($t)", "$s.at(-1)==$t"],
    ["$s.shift()", "$s[0]"],
  ),
});
