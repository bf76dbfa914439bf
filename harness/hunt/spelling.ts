import type * as FastCheck from "fast-check";
import type { Input } from "../core/case.ts";
import type { Random } from "../core/random.ts";
import type { Constants } from "./constants.ts";
import { prefixDistance, textDistance } from "./distance.ts";

/** How far an input is from holding some constant of the code. Below 1 is near enough to keep. */
export type Remoteness = (input: Input) => number;

/** A constant to have among the words or the numbers of an input: at one place, counted round, or else at any. */
export type Wish = (place: number | undefined) => Remoteness;

const MOST_LEAVES = 40;
const LONGEST_TEXT = 300;
/** With this many characters seen for each distinct one, a character that was not seen is taken to be illegal. */
const SIGHTINGS_PER_LETTER = 50;
const MATCHES_PER_PATTERN = 8;
const COMPOUNDS = 20;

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

function wishAmong<Part>(partsOf: (input: Input) => Part[], distanceOf: (part: Part) => number): Wish {
  return (place) => (input) => {
    const parts = partsOf(input);
    const chosen = place === undefined || parts.length === 0 ? parts : [parts[place % parts.length] as Part];
    return Math.min(...chosen.map(distanceOf));
  };
}

function tokensLike(word: string): (input: Input) => string[] {
  const token = /^[\p{L}\d_]+$/u.test(word) ? /[\p{L}\d_]+/gu : / /.test(word) ? /.+/g : /\S+/g;
  return (input) => textsOf(input).flatMap((text) => text.match(token) ?? [""]);
}

const asWord = (word: string): Wish => wishAmong(tokensLike(word), (token) => textDistance(token, word));

function asPart(word: string): Wish {
  return wishAmong(tokensLike(word), (token) => {
    let least = Infinity;
    for (let start = Math.max(0, token.length - word.length); start >= 0; start--)
      least = Math.min(least, prefixDistance(token, word, start));
    return least;
  });
}

const asNumber = (wanted: number): Wish =>
  wishAmong(numbersOf, (number) => 1e6 * Math.abs(number - wanted) || (number === wanted ? 0 : Infinity));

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
  const alphabet = new Set(letters.toLowerCase());
  const isAlphabetKnown = letters.length >= alphabet.size * SIGHTINGS_PER_LETTER;
  const isSpellable = (word: string): boolean =>
    !isAlphabetKnown || [...word.toLowerCase()].every((letter) => alphabet.has(letter));
  const matches = letters === "" ? [] : constants.patterns.flatMap((pattern) => matchesOf(fc, pattern, random));
  const words = [...new Set([...constants.words, ...matches])].filter(isSpellable);
  const hasNumbers = inputs.some((input) => numbersOf(input).length > 0);
  // Steering draws the smallest numbers all the time.
  const numbers = hasNumbers ? constants.numbers.map(Number).filter((number) => ![0, 1, 2].includes(number)) : [];
  // Code may cut a word off another before it looks that up.
  const compounds =
    words.length > 1 ? Array.from({ length: COMPOUNDS }, () => `${random.pick(words)}${random.pick(words)}`) : [];
  return [
    ...random.shuffled([...words.map(asWord), ...numbers.map(asNumber)]),
    ...random.shuffled(words.filter(({ length }) => length > 1).map(asPart)),
    ...[...new Set(compounds)].map(asWord),
  ];
}
