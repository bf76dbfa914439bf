import { spellString } from "../../syntax/spelling.ts";
import { wantedIn } from "./match.ts";

type Table = [key: number, value: number][];

/** A larger table is seldom shorter than the code that works it out. */
const MOST_ENTRIES = 40;
/** A lookup costs a byte or more for every key up to its last, used or not. */
const FURTHEST_KEY = 40;
/** A conditional or plain arithmetic serves for two values. */
const FEWEST_ENTRIES = 3;
/** Two digits keep a hash short and the search for it quick. */
const MODULUS_LIMIT = 100;
/** A modulus far above the range seldom keeps every value inside it. */
const MOST_MODULI = 30;
/** Five digits keep `constant%key` short and the search for it quick. */
const CONSTANT_LIMIT = 1e5;
/** Against longer odds, the constants tried have under one chance in a hundred. */
const LONGEST_ODDS = 1e7;
/** Small numbers, up to the days of a month, and the round ones of units and clocks. */
const DIVISORS = [...Array(32).keys(), 50, 60, 100, 1000];

/** Remainders scatter keys, so one of many tries may happen to give a small table's values. */
function* hashes(key: string, table: Table, range: number): Iterable<string> {
  const gives = (hash: (key: number) => number): boolean => table.every(([given, value]) => hash(given) === value);
  const [[firstKey, firstValue]] = table as [Table[number]];
  for (let modulus = range; modulus < Math.min(range + MOST_MODULI, MODULUS_LIMIT); modulus++) {
    for (let factor = 1; factor < modulus; factor++) {
      const offset = (((firstValue - firstKey * factor) % modulus) + modulus) % modulus;
      if (gives((given) => (given * factor + offset) % modulus)) yield `(${key}*${factor}+${offset})%${modulus}`;
    }
  }
  if (range ** table.length > LONGEST_ODDS) return;
  for (let constant = 2; constant < CONSTANT_LIMIT; constant++) {
    if (gives((given) => (constant % given) % range)) {
      yield `${constant}%${key}%${range}`;
      break;
    }
  }
  for (let modulus = 2; modulus < MODULUS_LIMIT; modulus++) {
    for (let factor = 1; factor < modulus; factor++) {
      if (gives((given) => ((given * factor) % modulus) % range)) return yield `${key}*${factor}%${modulus}%${range}`;
    }
  }
}

function* encodings(key: string, entries: Table): Iterable<string> {
  const least = Math.min(...entries.map(([, value]) => value));
  const range = Math.max(...entries.map(([, value]) => value)) - least + 1;
  const table: Table = entries.map(([given, value]) => [given, value - least]);
  const codes = [...hashes(key, table, range)];
  const bits = Math.ceil(Math.log2(range));
  // A shift counts modulo 32, which may fold large keys into the mask without a clash.
  const packed = table.reduce((mask, [given, value]) => mask | (value << (given * bits)), 0);
  if (table.every(([given, value]) => ((packed >> (given * bits)) & (2 ** bits - 1)) === value))
    codes.push(`${packed}>>${key}${bits > 1 ? `*${bits}` : ""}&${2 ** bits - 1}`);
  if (range <= 10 && table.every(([given]) => given >= 0 && given <= FURTHEST_KEY)) {
    const digits: number[] = [];
    for (const [given, value] of table) digits[given] = value;
    codes.push(`+"${Array.from(digits, (digit) => digit ?? 0).join("")}"[${key}]`);
  }
  for (const code of codes) yield* least === 0 ? [code] : [`(${code})+(${least})`, `(${code})|${least}`];
}

/** Short encodings of a value that depends on one whole number alone, also with one odd entry taken aside. */
export function* tabulations(key: string, column: number, rows: number[][]): Iterable<string> {
  const values = new Map<number, number>();
  for (const row of rows) {
    const [given, wanted] = [row[column] as number, wantedIn(row)];
    if (!Number.isInteger(given) || !Number.isInteger(wanted) || (values.get(given) ?? wanted) !== wanted) return;
    values.set(given, wanted);
  }
  if (values.size < FEWEST_ENTRIES || values.size > MOST_ENTRIES) return;
  const table = [...values].sort(([, one], [, other]) => one - other);
  yield* encodings(key, table);
  for (const [given, value] of [table[0], table.at(-1)] as Table) {
    const rest = table.filter(([, other]) => other !== value);
    if (rest.length === table.length - 1)
      for (const code of encodings(key, rest)) yield `${key}-(${given})?${code}:${value}`;
  }
}

/** Small whole numbers that are quick to derive from a leaf. */
function keysFrom(leaf: string, values: number[]): { code: string; of(value: number): number }[] {
  const greatest = Math.max(...values);
  const divisors = DIVISORS.filter((divisor) => divisor > 1 && divisor < greatest);
  return [
    { code: leaf, of: (value) => value },
    ...divisors.map((divisor) => ({ code: `${leaf}%${divisor}`, of: (value: number) => value % divisor })),
    ...divisors.map((divisor) => ({ code: `${leaf}/${divisor}|0`, of: (value: number) => (value / divisor) | 0 })),
  ];
}

export function* textListings(key: string, table: string[]): Iterable<string> {
  const spelt = (items: (string | undefined)[]): string =>
    items.every((item) => item === undefined || item.length === 1) && !items.includes(undefined)
      ? spellString(items.join(""))
      : `[${items.map((item) => (item === undefined ? "" : spellString(item)))}]`;
  const filled = Array.from(table, (item) => item ?? table.find(Boolean));
  yield `${spelt(filled)}[${key}]`;
  for (const fallback of new Set([filled.at(-1) as string, filled[0] as string])) {
    const end = filled.findLastIndex((item) => item !== fallback) + 1;
    const start = filled.findIndex((item) => item !== fallback);
    const holed = Array.from(table.slice(0, end), (item) => (item === fallback ? undefined : item));
    for (const lookup of [
      `${spelt(filled.slice(0, end))}[${key}]`,
      `${spelt(holed)}[${key}]`,
      `${spelt(filled.slice(start, end))}[(${key})-${start}]`,
    ])
      yield `${lookup}||${spellString(fallback)}`;
  }
}

/** Lookups for a text that depends on one whole number alone. */
export function* textLookups(leaf: string, pairs: [given: number, text: string][]): Iterable<string> {
  if (!pairs.every(([given]) => Number.isInteger(given) && given >= 0)) return;
  for (const key of keysFrom(
    leaf,
    pairs.map(([given]) => given),
  )) {
    const table: string[] = [];
    const fits = ([given, text]: [number, string]): boolean => {
      const index = key.of(given);
      if (index > FURTHEST_KEY) return false;
      table[index] ??= text;
      return table[index] === text;
    };
    if (pairs.every(fits)) yield* textListings(key.code, table);
  }
}
