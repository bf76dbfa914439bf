import { stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Each word saves two quotes, so fewer come nowhere near paying for `.split(0)`. */
const FEWEST_WORDS = 4;

/** A separator that occurs in none of the texts; a digit needs no quotes. */
export function unusedSeparator(texts: string[]): string | undefined {
  return [..."0123456789 ,|~"].find((separator) => !texts.some((text) => text.includes(separator)));
}

/** Code that splits a text at a separator from `unusedSeparator`. */
export function splitAt(text: string, separator: string): string {
  return `${spellString(text)}.split${/\d/.test(separator) ? `(${separator})` : `\`${separator}\``}`;
}

export default defineRule({
  name: "one split string for a word list",
  safety: "safe",
  examples: [['["red","tan","sky","ash","ink","oak"]', '"red0tan0sky0ash0ink0oak".split(0)', ""]],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("ArrayExpression")) {
      const words = node.elements.map(stringOf);
      if (words.length < FEWEST_WORDS || !words.every((word) => word !== undefined)) continue;
      const separator = unusedSeparator(words);
      if (separator) yield tree.replace(node, splitAt(words.join(separator), separator));
    }
  },
});
