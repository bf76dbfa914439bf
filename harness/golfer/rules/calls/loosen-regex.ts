import { methodCallOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** A longer pattern is seldom plain text. */
const LONGEST_AS_TEXT = 2;

const LOOSER: [RegExp, string[]][] = [
  [/\[[^^\]][^\]]*\]/g, ["\\w", "\\d", "\\S", "\\D", "\\W", "."]],
  [/\[\^[^\]]*\]/g, ["\\W", "\\D", "\\S", "\\s", "."]],
  [/\\[wdsWDS]/g, [".", " "]],
  [/\{\d*,?\d*\}/g, ["+", "*", ""]],
  [/0-9/g, ["\\d"]],
  [/\(\?:/g, ["("]],
  [/\(\?<\w+>/g, ["("]],
  [/A-Z|a-z|0-9|\[[^\]]*\][+*?]?|\\.[+*?]?|[^()[\]\\]/g, [""]],
];

export default defineRule({
  name: "loosen a regular expression",
  safety: "blind",
  examples: [
    ["s.match(/[a-z]+/g)", "s.match(/\\w+/g)", 's="ab, cd"'],
    ["s.match(/^a/gi)", "s.match(/^a/g)", 's="ab"', 's="ba"'],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("Literal")) {
      if (!node.regex) continue;
      const { pattern, flags } = node.regex;
      for (const flag of flags) yield tree.replace(node, `/${pattern}/${flags.replace(flag, "")}`);
      if (!flags.includes("i") && /\.to\w+Case/.test(tree.code)) {
        const calls = tree.all("CallExpression").filter((call) => /^to\w+Case$/.test(methodCallOf(call)?.method ?? ""));
        for (const call of calls)
          yield tree.merge([
            tree.replace(node, `/${pattern}/${flags}i`),
            tree.replace(call, methodCallOf(call)?.receiver),
          ]);
      }
      if (/a-zA-Z|A-Za-z/.test(pattern)) yield tree.replace(node, `/${pattern.replaceAll("A-Z", "")}/${flags}i`);
      if (pattern.length <= LONGEST_AS_TEXT && !pattern.includes("\\")) yield tree.replace(node, spellString(pattern));
      for (const [part, replacements] of LOOSER) {
        for (const { index, 0: text } of pattern.matchAll(part)) {
          for (const replacement of replacements) {
            const looser = pattern.slice(0, index) + replacement + pattern.slice(index + text.length);
            if (looser) yield tree.replace(node, `/${looser}/${flags}`);
          }
        }
      }
    }
  },
});
