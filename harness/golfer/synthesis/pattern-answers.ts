import { numberOf, stringOf } from "../../syntax/nodes.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { Insight } from "../strategy.ts";
import { patterns } from "./patterns.ts";
import type { Question } from "./questions.ts";

/** A pattern can take cubic time, so it is tried on short texts. With few of them, many would fit by chance. */
const TEXTS = { longest: 24, fewest: 20 };
/** Where nearly all texts give the same output, the inputs say too little about the near misses of the others. */
const MOST_ALIKE = 0.9;
const EFFORT = { patterns: 12_000, patternsPerStep: 15 };
/** Each piece multiplies the patterns. */
const MOST_OWN = { characters: 3, counts: 2 };
/** The first to fit may do so by chance. */
const MOST_ANSWERS = 6;

/** What can be done with a pattern, which is given with the `g` flag. */
interface Use {
  type: string;
  code(pattern: string, flags: string): string;
  of(text: string, pattern: RegExp): unknown;
}

const USES: Use[] = [
  { type: "boolean", code: (p, flags) => `${p}${flags}.test(s)`, of: (text, p) => text.search(p) >= 0 },
  { type: "boolean", code: (p, flags) => `!${p}${flags}.test(s)`, of: (text, p) => text.search(p) < 0 },
  { type: "string", code: (p, flags) => `s.match(${p}${flags})[0]`, of: (text, p) => text.match(p)?.[0] },
  ...["", "$1"].map(
    (put): Use => ({
      type: "string",
      code: (p, flags) => `s.replace(${p}g${flags},"${put}")`,
      of: (text, p) => text.replace(p, put),
    }),
  ),
  { type: "object", code: (p, flags) => `s.match(${p}g${flags})`, of: (text, p) => text.match(p) },
  { type: "object", code: (p, flags) => `s.match(${p}g${flags})||[]`, of: (text, p) => text.match(p) ?? [] },
  { type: "object", code: (p, flags) => `s.split(${p}${flags})`, of: (text, p) => text.split(p) },
  { type: "number", code: (p, flags) => `s.search(${p}${flags})`, of: (text, p) => text.search(p) },
  { type: "number", code: (p, flags) => `s.split(${p}${flags}).length-1`, of: (text, p) => text.split(p).length - 1 },
];

function isSame(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

/** A pattern can only pick out, take out or count what is in a text. */
function couldComeFrom(text: string, output: unknown): boolean {
  if (Array.isArray(output)) return output.every((item) => typeof item === "string" && text.includes(item));
  if (typeof output === "number") return output >= -1 && output <= text.length;
  if (typeof output !== "string") return true;
  let found = 0;
  for (const unit of text.split("")) if (unit === output[found]) found++;
  return found === output.length;
}

function ownPieces(tree: Tree): [characters: string[], counts: number[]] {
  const literals = tree.all("Literal", "TemplateLiteral");
  const characters = literals.map(stringOf).filter((text) => text !== undefined && /^[ -~]$/.test(text)) as string[];
  const counts = literals.map((node) => numberOf(node) ?? 0).filter((count) => Number.isInteger(count) && count > 1);
  return [[...new Set(characters)].slice(0, MOST_OWN.characters), [...new Set(counts)].slice(0, MOST_OWN.counts)];
}

/** Functions that answer a question about one text with a regular expression. */
export function patternAnswers({ rows: all }: Question, tree: Tree, insight: Insight): string[] {
  const rows = all.flatMap(({ args: [text, ...others], output }) =>
    typeof text === "string" && text.length <= TEXTS.longest && others.length === 0 ? [{ text, output }] : [],
  );
  const alike = new Map<string, number>();
  for (const { output } of rows) alike.set(String(output), (alike.get(String(output)) ?? 0) + 1);
  if (rows.length < TEXTS.fewest || Math.max(...alike.values()) > rows.length * MOST_ALIKE) return [];
  if (!rows.every(({ text, output }) => couldComeFrom(text, output))) return [];
  const uses = USES.filter(({ type }) => rows.every(({ output }) => typeof output === type));
  const flagSets = /Case\(|\/g?i\b/.test(tree.code) ? ["", "i"] : [""];
  const answers: string[] = [];
  let tried = 0;
  for (const source of uses.length > 0 ? patterns(...ownPieces(tree)) : []) {
    if (tried >= EFFORT.patterns || answers.length >= MOST_ANSWERS || insight.isSpent()) break;
    for (const flags of flagSets) {
      const pattern = new RegExp(source, `g${flags}`);
      if (++tried % EFFORT.patternsPerStep === 0) insight.spend(1);
      for (const { code, of } of uses)
        if (rows.every(({ text, output }) => isSame(of(text, pattern), output)))
          answers.push(`s=>${code(`/${source}/`, flags)}`);
    }
  }
  return answers;
}
