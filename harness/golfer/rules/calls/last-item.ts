import { byShape, defineRule } from "../../rule.ts";

export default defineRule({
  name: "pop or at for the last item",
  safety: "tested",
  examples: [
    ["a[a.length-1]", "a.pop()", "let a=[1,2,3]"],
    ["a[a.length-2]", "a.at(-2)", "a=[1,2,3]"],
  ],
  find: byShape(
    ["$a[$a.length-1]", "$a.pop()"],
    ["$a[$a.length-$n]", "$a.at(-$n)"],
    ["$a[$a.length-1-$n]", "$a.at(~$n)"],
    ["$a[$a.length+~$n]", "$a.at(~$n)"],
    ["$a.at(-1)", "$a.pop()"],
    ["$a.slice($i,$a.length-$n)", "$a.slice($i,-$n)"],
    ["$a.slice($a.length-$n)", "$a.slice(-$n)"],
    ["$a.reverse()[0]", "$a.pop()"],
  ),
});
