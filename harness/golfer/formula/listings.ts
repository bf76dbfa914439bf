import { sourceOf } from "../../core/source.ts";
import { spellString } from "../../syntax/spelling.ts";
import { textListings } from "../synthesis/tabulate.ts";
import { greatestDivisor } from "./arithmetic.ts";

/** Character codes that take one byte, and survive a paste. */
const PRINTABLE = { first: 32, last: 126 };

/** The places that no row uses are holes. */
type Entries<Item> = Item[];

function* digitListings(index: string, entries: Entries<number>): Iterable<string> {
  const values = entries.filter(() => true);
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const text = (spell: (value: number) => string | number, end: number = entries.length): string =>
    spellString(Array.from(entries.slice(0, end), (value) => spell(value ?? least)).join(""));
  const step = values.reduce(greatestDivisor, 0);
  if (least >= 0 && greatest <= 9) {
    yield `${text((value) => value)}[${index}]`;
    yield `${text((value) => value, entries.findLastIndex((value) => value > 0) + 1)}[${index}]|0`;
  } else if (greatest - least <= 9) {
    const digits = `${text((value) => value - least)}[${index}]`;
    yield least < 0 ? `${digits}-${-least}` : `+${digits}+${least}`;
  } else if (least >= 0 && greatest / step <= 9) {
    yield `${text((value) => value / step)}[${index}]*${step}`;
  } else if (greatest - least <= PRINTABLE.last - PRINTABLE.first) {
    const shift = Math.max(PRINTABLE.first - least, 0) + Math.min(PRINTABLE.last - greatest, 0);
    const codes = `${text((value) => String.fromCharCode(value + shift))}.charCodeAt(${index})`;
    yield shift === 0 ? codes : `${codes}${shift > 0 ? "-" : "+"}${Math.abs(shift)}`;
  }
}

function* wordListings(index: string, entries: Entries<string>): Iterable<string> {
  yield* textListings(index, entries);
  const [words, width] = [Array.from(entries, (word) => word ?? ""), entries.at(-1)?.length ?? 0];
  const separator = [..."0123456789"].find((digit) => !words.some((word) => word.includes(digit)));
  if (separator) yield `${spellString(words.join(separator))}.split(${separator})[${index}]`;
  if (entries.every((word) => word.length === width))
    yield `${spellString(words.map((word) => word.padEnd(width)).join(""))}.substr((${index})*${width},${width})`;
}

/** Ways to write a list, and take the entry at `index` from it. */
export function* listings(index: string, entries: Entries<unknown>): Iterable<string> {
  const spelt = entries.map((entry) => sourceOf(entry));
  yield `[${spelt}][${index}]`;
  const last = spelt.at(-1);
  const others = spelt.slice(0, spelt.findLastIndex((entry) => entry !== undefined && entry !== last) + 1);
  for (const otherwise of ["||", "??"])
    yield `[${others.map((entry) => (entry === last ? "" : entry))}][${index}]${otherwise}${last}`;
  if (entries.every((entry) => typeof entry === "string")) yield* wordListings(index, entries);
  else if (entries.every((entry) => typeof entry === "boolean" || Number.isSafeInteger(entry)))
    yield* digitListings(index, entries.map(Number));
}
