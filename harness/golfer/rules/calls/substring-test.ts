import { methodCallOf, numberOf, stringOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { byShape, defineRule, onlyTruth, type Rewrites } from "../../rule.ts";

function regexFor(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replaceAll("\n", "\\n");
}

const byMembership = byShape(
  ["$s.indexOf($t)!=-1", ["$s.includes($t)", "~$s.indexOf($t)"]],
  ["$s.indexOf($t)>=0", ["$s.includes($t)", "~$s.indexOf($t)"]],
  ["$s.indexOf($t)==-1", "$s.indexOf($t)<0"],
  ["$s.includes($t)", "$s.match($t)", onlyTruth],
  ["$s.indexOf($t)", "$s.search($t)"],
  ["$r.test($s)", "$s.match($r)", onlyTruth],
  ["$s.match($r)", ["$r.test($s)", "$r.exec($s)"]],
);

export default defineRule({
  name: "a shorter test for a substring",
  safety: "tested",
  examples: [
    ['s.indexOf("ab")!=-1', 's.includes("ab")', 's="abc"', 's="ba"'],
    ['s.includes("ab")', "/ab/.test(s)", 's="cab"', 's="ba"'],
    ['"aeiou".includes(c)', "/[aeiou]/.test(c)", 'c="e"', 'c="x"'],
    ['["ab","cd"].includes(c)', "/ab|cd/.test(c)", 'c="cd"', 'c="bc"'],
  ],
  *find(tree: Tree): Rewrites {
    yield* byMembership(tree);
    for (const node of tree.all("CallExpression", "TaggedTemplateExpression")) {
      const call = methodCallOf(node);
      if (call?.method !== "includes") continue;
      const {
        receiver,
        args: [sought],
      } = call;
      const items =
        receiver.type === "ArrayExpression"
          ? receiver.elements.map((item) => stringOf(item) ?? numberOf(item)?.toString())
          : [...(stringOf(receiver) ?? "")];
      const text = stringOf(sought);
      if (text) yield tree.replace(node, tree.js`/${regexFor(text)}/.test(${receiver})`);
      if (items.length === 0 || !items.every((item) => item !== undefined)) continue;
      const characters = items.join("").replace(/[\\\]^-]/g, "\\$&");
      const regex = items.every((item) => item.length === 1) ? `[${characters}]` : items.map(regexFor).join("|");
      yield tree.replace(node, tree.js`/${regex}/.test(${sought})`);
    }
  },
});
