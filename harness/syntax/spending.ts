import { byteCount } from "../core/size.ts";
import { parseAnswer } from "./layout.ts";

export interface Spending {
  /** Bytes by kind of token, most first. They add up to the code's size. */
  kinds: [kind: string, bytes: number][];
  /** Long tokens that are written more than once, dearest first. */
  repeats: { text: string; count: number; bytes: number }[];
}

const TOKEN_KINDS: [RegExp, string][] = [
  [/^(name|privateId)$/, "names"],
  [/^num$/, "numbers"],
  [/^(string|regexp|template|invalidTemplate|`|\$\{)$/, "strings"],
  [/^[()[\]{}]$/, "brackets"],
  [/^[,;]$/, "separators"],
];

/** Where an answer's bytes go. Throws acorn's SyntaxError. */
export function spendingOf(code: string): Spending {
  const kinds = new Map<string, number>();
  const counts = new Map<string, number>();
  let blank = byteCount(code);
  for (const { start, end, type } of parseAnswer(code).tokens) {
    const text = code.slice(start, end);
    const kind = type.keyword
      ? "keywords"
      : (TOKEN_KINDS.find(([pattern]) => pattern.test(type.label))?.[1] ?? "operators");
    kinds.set(kind, (kinds.get(kind) ?? 0) + byteCount(text));
    blank -= byteCount(text);
    if (byteCount(text) > 2 && kind !== "operators") counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  if (blank > 0) kinds.set("spaces and comments", blank);
  return {
    kinds: [...kinds].sort(([, left], [, right]) => right - left),
    repeats: [...counts]
      .filter(([, count]) => count > 1)
      .map(([text, count]) => ({ text, count, bytes: count * byteCount(text) }))
      .sort((left, right) => right.bytes - left.bytes),
  };
}
