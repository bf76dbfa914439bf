import { UserError } from "../../core/error.ts";
import { decodeText } from "../../workspace/files.ts";
import type { LineRange } from "./imported.ts";

export interface Line {
  number: number;
  text: string;
}

/** Unlike code, a page holds no NUL, so many zero bytes mean UTF-16 even without a BOM. */
export function decodePage(bytes: Uint8Array, path: string): string {
  const zerosAt = (parity: number): number => bytes.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = bytes.includes(0) && (bytes[0] ?? 0) < 0xfe ? [zerosAt(0), zerosAt(1)] : [0, 0];
  const bom = even + odd <= 1 + bytes.length / 50 ? [] : odd > even ? [0xff, 0xfe] : [0xfe, 0xff];
  const text = decodeText(Buffer.concat([Buffer.from(bom), bytes]), path);
  if (text.trim() === "") throw new UserError(`${path}: is empty`);
  if (text.includes("\0")) throw new UserError(`${path}: holds a NUL character, so it is no copied text`);
  return text;
}

/** Makes every kind of space a plain one and every line ending a newline, and drops what browsers add unseen. */
export function plainSpaces(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u200b\u2060\ufeff]/g, "");
}

export function pageLines(page: string, ranges?: LineRange[]): Line[] {
  const lines = page.split("\n").map((text, index) => ({ number: index + 1, text: text.trimEnd() }));
  return ranges
    ? lines.filter(({ number }) => ranges.some(([first, last]) => number >= first && number <= last))
    : lines;
}

export const isFence = (text: string): boolean => /^\s*(`{3,}|~{3,}(?!~*$)|~~~$)\s*[\w+#-]*$/.test(text);

/** Longer than this, a line is no heading, and is not worth matching against patterns for one. */
const MAX_HEADING_LENGTH = 160;

/** A line without the marks that may surround a heading. Full-width digits and signs become plain. */
export function headingText(text: string): string {
  if (text.length > MAX_HEADING_LENGTH) return "";
  return text.normalize("NFKC").replace(/^[\s#*_>•・【[-]+|[\s#*_:】\]]+$/g, "");
}

/** Line numbers as `--lines` takes them. */
export function showRange(first: number, last: number): string {
  return first === last ? String(first) : `${first}-${last}`;
}
