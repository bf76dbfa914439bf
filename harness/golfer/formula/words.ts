import { sourceOf } from "../../core/source.ts";
import { spellString } from "../../syntax/spelling.ts";
import { outputsOf, parametersOf, type Table } from "./table.ts";

/** A longer piece of a pattern seldom matches more than one word. */
const LONGEST_PIECE = 4;
/** Each piece is tried on each word, so patterns are for tables of this much text at most. */
const MOST_CHARACTERS = 3000;
/** A text with a place for every output is too long past this. */
const MOST_PLACES = 100;

/** Parts of a word that may be enough to know it by. */
const PARTS: { code(name: string): string; of(word: string): string }[] = [
  { code: (name) => name, of: (word) => word },
  ...[0, 1, 2, 3].flatMap((first) => [
    { code: (name: string) => `${name}[${first}]`, of: (word: string) => word.charAt(first) },
    ...[1, 2].map((gap) => ({
      code: (name: string) => `${name}[${first}]+${name}[${first + gap}]`,
      of: (word: string) => word.charAt(first) + word.charAt(first + gap),
    })),
  ]),
  { code: (name) => `${name}.slice(0,3)`, of: (word) => word.slice(0, 3) },
];

/** `"IVXLC".search(s)`: each word, or a part of it, stands at the place that is its output. */
function* places(name: string, words: string[], outputs: number[]): Iterable<string> {
  const [least, greatest] = [Math.min(...outputs), Math.max(...outputs)];
  for (const offset of new Set([0, least, least + 1])) {
    if (least - offset < -1 || greatest - offset > MOST_PLACES) continue;
    for (const { code, of } of PARTS) {
      const parts: string[] = [];
      for (const [row, word] of words.entries())
        if ((outputs[row] as number) >= offset) parts[(outputs[row] as number) - offset] = of(word);
      const width = Math.max(1, ...parts.flatMap(({ length }) => length));
      const text = Array.from(parts, (part = "") => part.padEnd(width))
        .join("")
        .trimEnd();
      // `search` would take other characters for a pattern.
      const method = words.every((word) => /^[\w ]*$/.test(of(word))) ? "search" : "indexOf";
      const place = `${spellString(text)}.${method}(${code(name)})${width > 1 ? `/${width}` : ""}`;
      yield offset === 0 ? place : `${place}${offset > 0 ? "+" : ""}${offset}`;
    }
  }
}

function piecesOf(word: string): string[] {
  const marks = ["^", ...word.split("").map((unit) => (/[^\w ]/.test(unit) ? escaped(unit) : unit)), "$"];
  const pieces = [marks.join("")];
  for (let start = 0; start < marks.length; start++) {
    for (let end = start + 1; end <= Math.min(start + LONGEST_PIECE, marks.length); end++) {
      const piece = marks.slice(start, end);
      pieces.push(piece.join(""));
      for (let dot = 1; dot < piece.length - 1; dot++) pieces.push(piece.with(dot, ".").join(""));
    }
  }
  return pieces;
}

function escaped(unit: string): string {
  if (/[$(-+./?[-^{|}]/.test(unit)) return `\\${unit}`;
  return /[\p{C}\p{Z}]/u.test(unit) ? `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}` : unit;
}

/** Alternatives that match each of some words and none of the others, chosen greedily by words for each byte. */
function patternFor(words: string[], others: string[]): string | undefined {
  const usable = [...new Set(words.flatMap(piecesOf))]
    .map((piece) => ({ piece, pattern: new RegExp(piece) }))
    .filter(({ pattern }) => !others.some((word) => pattern.test(word)))
    .map(({ piece, pattern }) => ({ piece, matched: words.filter((word) => pattern.test(word)) }));
  const [left, chosen] = [new Set(words), [] as string[]];
  while (left.size > 0) {
    const gains = usable.map(
      ({ piece, matched }) => matched.filter((word) => left.has(word)).length / (piece.length + 1),
    );
    const next = usable[gains.indexOf(gains.reduce((one, other) => Math.max(one, other), Number.MIN_VALUE))];
    if (!next) return undefined;
    chosen.push(next.piece);
    for (const word of next.matched) left.delete(word);
  }
  return `/${chosen.join("|")}/`;
}

/** `/^a|z/.test(s)`, for a table with two outputs. */
function* patterns(name: string, words: string[], outputs: unknown[]): Iterable<string> {
  const kinds = [...new Set(outputs)];
  if (kinds.length !== 2 || words.join("").length > MOST_CHARACTERS) return;
  for (const [kind, other] of [kinds, kinds.toReversed()]) {
    const having = (output: unknown): string[] => words.filter((_, row) => outputs[row] === output);
    const pattern = patternFor(having(kind), having(other));
    const test = `${pattern}.test(${name})`;
    if (pattern) yield* [test, `!${test}`, `${test}?${sourceOf(kind)}:${sourceOf(other)}`];
  }
}

/** Formulas for a table whose one argument is text. */
export function* wordFormulas(table: Table): Iterable<string> {
  const [name = "", ...more] = parametersOf(table);
  const [words, outputs] = [table.rows.map(({ args }) => args[0]), outputsOf(table)];
  if (more.length > 0 || !words.every((word) => typeof word === "string")) return;
  if (outputs.every(Number.isInteger)) yield* places(name, words, outputs as number[]);
  yield* patterns(name, words, outputs);
}
