import type * as FastCheck from "fast-check";
import type { Input } from "../core/case.ts";
import type { Random } from "../core/random.ts";
import type { Constants } from "./constants.ts";
import { prefixDistance, textDistance } from "./distance.ts";

/** How far an input is from holding some constant of the code. Below 1 is near enough to keep. */
export type Wish = (input: Input) => number;

const MOST_LEAVES = 40;
const LONGEST_TEXT = 300;
const MATCHES_PER_PATTERN = 6;
/** A number is wished for at each of this many places, since the code may look at only one. */
const NUMBER_PLACES = 3;

function leavesOf(value: unknown, leaves: unknown[] = []): unknown[] {
  if (typeof value !== "object" || value === null)
    leaves.push(typeof value === "string" ? value.slice(0, LONGEST_TEXT) : value);
  else for (const item of Object.values(value)) if (leaves.length < MOST_LEAVES) leavesOf(item, leaves);
  return leaves;
}

const textsOf = (input: Input): string[] => leavesOf(input).filter((leaf) => typeof leaf === "string");

function numbersOf(input: Input): number[] {
  return leavesOf(input).flatMap((leaf) =>
    typeof leaf === "string" ? (leaf.match(/-?\d+(\.\d+)?/g) ?? []).map(Number) : Number(leaf),
  );
}

function asWord(word: string): Wish {
  const separator = /^[\p{L}\d_]+$/u.test(word) ? /[^\p{L}\d_]/u : / /.test(word) ? /\n/ : /\s/;
  return (input) =>
    Math.min(...textsOf(input).flatMap((text) => text.split(separator).map((token) => textDistance(token, word))));
}

function asPart(word: string): Wish {
  return (input) => {
    let least = Infinity;
    for (const text of textsOf(input)) {
      for (let start = Math.max(0, text.length - word.length); start >= 0; start--)
        least = Math.min(least, prefixDistance(text, word, start));
    }
    return least;
  };
}

function asNumber(number: number, place: number): Wish {
  return (input) => {
    const numbers = numbersOf(input);
    return numbers.length === 0 ? Infinity : 1e6 * Math.abs((numbers[place % numbers.length] as number) - number);
  };
}

/** A few texts that a regular expression matches; none if fast-check cannot read it. */
function matchesOf(fc: typeof FastCheck, pattern: string, random: Random): string[] {
  try {
    const whole = new RegExp(`^(?:${pattern.replace(/\\[bB]/g, "")})$`);
    const options = { seed: random.below(2 ** 31), numRuns: MATCHES_PER_PATTERN };
    return fc
      .sample(fc.stringMatching(whole, { size: "xsmall" }), options)
      .filter(({ length }) => length > 1 && length < 40);
  } catch {
    return [];
  }
}

/** What to look for in inputs like these, so that they hold the code's words and numbers behind any `map`. */
export function wishesFor(fc: typeof FastCheck, constants: Constants, inputs: Input[], random: Random): Wish[] {
  const letters = inputs.flatMap(textsOf).join("");
  const isSpellable = (word: string): boolean => letters !== "" && (/\p{L}/u.test(letters) || !/\p{L}/u.test(word));
  const matches = letters === "" ? [] : constants.patterns.flatMap((pattern) => matchesOf(fc, pattern, random));
  const words = [...new Set([...constants.words, ...matches])].filter(isSpellable);
  const places = Math.min(NUMBER_PLACES, Math.max(0, ...inputs.map((input) => numbersOf(input).length)));
  const numbers = constants.numbers.map(Number).filter((number) => number !== 0 && number !== 1 && number !== 2);
  return [
    ...random.shuffled([
      ...words.map(asWord),
      ...numbers.flatMap((number) => Array.from({ length: places }, (_, place) => asNumber(number, place))),
    ]),
    ...random.shuffled(words.filter(({ length }) => length > 1).map(asPart)),
  ];
}
