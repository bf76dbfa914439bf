import { inspect } from "node:util";
import { abridged } from "./abridge.ts";

// Controls, line separators, and the invisible characters that reorder or hide text.
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const SHORT_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function escapeCharacter(character: string): string {
  const hex = (character.codePointAt(0) as number).toString(16);
  return SHORT_ESCAPES[character] ?? (hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`);
}

/** Makes users' text safe for one line of a terminal: nothing in it can move the cursor or change colour. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter);
}

/** A string as a quoted literal in which every kind of whitespace but the plain space is an escape. */
function quoted(text: string): string {
  return printable(JSON.stringify(text)).replace(/[^\S ]/g, escapeCharacter);
}

export function clipped(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength).toWellFormed()}… (${text.length - maxLength} more characters)`;
}

export function shortened(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).toWellFormed()}…`;
}

export function firstDifference(left: string, right: string): number {
  let offset = 0;
  while (offset < left.length && left[offset] === right[offset]) offset++;
  return /[\ud800-\udbff]/.test(left[offset - 1] ?? "") ? offset - 1 : offset;
}

/** Two long texts, cut down to where they start to differ. */
export function fromDifference(left: string, right: string): [string, string] {
  const start = Math.max(0, firstDifference(left, right) - 40);
  const cut = (text: string): string => (start > 0 ? "…" : "") + shortened(text.slice(start), 120);
  return [cut(left), cut(right)];
}

/** Any value on one line. */
export function showValue(value: unknown, maxLength: number = Infinity): string {
  const options = { depth: 12, breakLength: Infinity, compact: true, maxArrayLength: 30_000, maxStringLength: 100_000 };
  const text = typeof value === "string" ? quoted(value) : printable(inspect(abridged(value).value, options));
  return clipped(text, maxLength);
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
