import type { Input } from "../core/case.ts";
import { parseLiterals } from "../core/literal.ts";
import type { Puzzle } from "../workspace/puzzle.ts";

/** A word is a literal if it can be one, unless the examples have a string there: then `42` is text. */
function argumentOf(word: string, listed: unknown[]): unknown {
  const values = parseLiterals(word)?.values ?? [];
  const [value] = values;
  const isAlways = (type: string): boolean => listed.length > 0 && listed.every((item) => typeof item === type);
  if (values.length !== 1 || (isAlways("string") && typeof value !== "string")) return word;
  return isAlways("bigint") && Number.isInteger(value) ? BigInt(value as number) : value;
}

/** The input that words on a command line stand for: arguments, or the lines of standard input. */
export function typedInput({ terms, examples }: Puzzle, words: string[]): Input {
  if (terms.io === "stdin") return words.map((word) => `${word}\n`).join("");
  if (terms.io === "args") return words;
  // As reports show them: all the arguments in one word, with commas between.
  const together = words.length === 1 ? parseLiterals(words[0] ?? "")?.values : undefined;
  const arity = together?.length ?? 0;
  if (together && arity > 1 && examples.some(({ input }) => input.length === arity)) return together;
  return words.map((word, at) =>
    argumentOf(
      word,
      examples.flatMap(({ input }) => (input as unknown[]).slice(at, at + 1)),
    ),
  );
}
