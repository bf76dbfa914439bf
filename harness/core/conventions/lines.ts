import { UNFIT } from "./convention.ts";
import { isText, textsIn } from "./nesting.ts";
import type { Spelling } from "./spelling.ts";

const isLine = (value: unknown): boolean => isText(value) && !value.includes("\n");

const join = (value: unknown): unknown =>
  Array.isArray(value) && Array.from(value).every(isLine) ? value.join("\n") : UNFIT;

const TEXTS = [["ab\ncd"], ["one"], ["a\n\nb\nc"]];
const LISTS = TEXTS.map(([text = ""]) => [text.split("\n")]);

export const lines: Spelling = {
  name: "line",
  phrase: "text as a list of lines",
  depthIn(values) {
    const found = textsIn(values);
    return found?.texts.every(isLine) ? undefined : found?.depth;
  },
  to: (value) => (isText(value) ? value.split("\n") : UNFIT),
  from: join,
  examples: {
    input: {
      reference: '(text) => text.split("\\n").length',
      inputs: TEXTS,
      right: "a=>a.length",
      nearMiss: "a=>a.length|1",
    },
    output: {
      reference: '(text) => text.split("\\n").reverse().join("\\n")',
      inputs: TEXTS,
      right: "s=>s.split`\n`.reverse()",
      nearMiss: "s=>[s.split`\n`.reverse().join`\n`]",
    },
  },
};

/** The other way round, for a reference that has lists of lines. */
export const text: Spelling = {
  name: "text",
  phrase: "a list of lines as one text",
  depthIn(values) {
    const found = textsIn(values);
    return found?.depth && found.texts.every(isLine) ? found.depth - 1 : undefined;
  },
  to: join,
  from: (value) => (!isText(value) ? UNFIT : value === "" ? [] : value.split("\n")),
  examples: {
    input: {
      reference: "(lines) => lines[0].length",
      inputs: LISTS,
      right: "s=>s.search(/$/m)",
      nearMiss: "s=>s.search`\n`",
    },
    output: {
      reference: "(lines) => lines.toSorted()",
      inputs: LISTS,
      right: "a=>a.sort().join`\n`",
      nearMiss: "a=>[...a].sort().join` `",
    },
  },
};
