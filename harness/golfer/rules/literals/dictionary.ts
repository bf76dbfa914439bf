import { stringOf } from "../../../syntax/nodes.ts";
import { spellString, spellTemplateText } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";
import { splitAt, unusedSeparator } from "../tables/split-word-list.ts";

/** `"-".repeat(13)` is the first that is shorter than its text. */
const SHORTEST_TEXT = 13;
/** More texts than one program holds, yet a bound on memory in a long search. */
const MOST_REMEMBERED = 100;
/** The search for a repeat takes at least quadratic time. */
const LONGEST_TEXT = 4000;
/** The bytes of `.split(0).join` and two backticks. */
const OVERHEAD = 16;

/** The repeated piece of a text that saves the most when written once. */
function bestRepeat(characters: string[]): string | undefined {
  let best = { piece: "", saving: 0 };
  const text = characters.join("");
  for (let start = 0; start < characters.length; start++) {
    let piece = characters[start] as string;
    for (let end = start + 1; end < characters.length; end++) {
      piece += characters[end];
      const count = text.split(piece).length - 1;
      if (count < 2) break;
      const saving = (count - 1) * piece.length - count - OVERHEAD;
      if (saving > best.saving) best = { piece, saving };
    }
  }
  return best.piece || undefined;
}

const repeats = new Map<string, string | undefined>();

export default defineRule({
  name: "a dictionary for repeated text",
  safety: "safe",
  examples: [
    [
      '"tick tock goes one, tick tock goes two, tick tock goes six"',
      '"0one, 0two, 0six".split(0).join`tick tock goes `',
      "",
    ],
    ['"----------------"', '"-".repeat(16)', ""],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("Literal", "TemplateLiteral")) {
      const text = stringOf(node) ?? "";
      if (text.length < SHORTEST_TEXT || text.length > LONGEST_TEXT || !tree.isOperand(node)) continue;
      const unit = /^(.+?)\1+$/su.exec(text)?.[1];
      if (unit) yield tree.replace(node, `${spellString(unit)}.repeat(${text.length / unit.length})`);
      if (repeats.size > MOST_REMEMBERED) repeats.clear();
      if (!repeats.has(text)) repeats.set(text, unit ? undefined : bestRepeat([...text]));
      const [piece, marker] = [repeats.get(text), unusedSeparator([text])];
      if (!piece || !marker) continue;
      yield tree.replace(
        node,
        `${splitAt(text.replaceAll(piece, marker), marker)}.join\`${spellTemplateText(piece)}\``,
      );
    }
  },
});
