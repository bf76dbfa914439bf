import { UNFIT } from "./convention.ts";
import { isText, textsIn } from "./nesting.ts";
import type { Spelling } from "./spelling.ts";

const isCharacter = (value: unknown): boolean => isText(value) && /^.$/su.test(value);

const split = (value: unknown): unknown => (isText(value) ? [...value] : UNFIT);
const join = (value: unknown): unknown =>
  Array.isArray(value) && Array.from(value).every(isCharacter) ? value.join("") : UNFIT;

const WORDS = [["golf"], ["a"], [""], ["stressed"]];
const LETTERS = WORDS.map(([word = ""]) => [[...word]]);

export const characters: Spelling = {
  name: "character",
  phrase: "strings as lists of characters",
  depthIn: (values) => textsIn(values)?.depth,
  to: split,
  from: join,
  examples: {
    input: {
      reference: '(text) => [...text].reverse().join("")',
      inputs: WORDS,
      right: "s=>s.reverse().join``",
      nearMiss: "s=>s.sort().join``",
    },
    output: {
      reference: "(text) => text + text",
      inputs: WORDS,
      right: "s=>[...s+s]",
      nearMiss: "s=>[s,s]",
    },
  },
};

/** The other way round, for a reference that has lists of characters. */
export const string: Spelling = {
  name: "string",
  phrase: "lists of characters as strings",
  depthIn(values) {
    const found = textsIn(values);
    return found?.depth && found.texts.every(isCharacter) ? found.depth - 1 : undefined;
  },
  to: join,
  from: split,
  examples: {
    input: {
      reference: '(letters) => letters.indexOf("s")',
      inputs: LETTERS,
      right: "s=>s.search`s`",
      nearMiss: "s=>s.search`ss`",
    },
    output: {
      reference: "(letters) => letters.toSorted()",
      inputs: LETTERS,
      right: "s=>s.sort().join``",
      nearMiss: "s=>[...s].sort().join``||[]",
    },
  },
};
