/** A wrong letter costs more than any way towards the right one, and a wrong length more than a wrong letter. */
const COSTS = { otherCase: 0.01, letter: 40, farthestLetter: 130, length: 200 };
const MOST_COMPARED = 32;

/** How far the text from `start` is from beginning with the word. Below 1, only the case of letters differs. */
export function prefixDistance(text: string, word: string, start: number = 0): number {
  let distance = COSTS.length * Math.max(0, start + word.length - text.length);
  for (let index = Math.min(word.length, text.length - start, MOST_COMPARED) - 1; index >= 0; index--) {
    const [given, wanted] = [text.charCodeAt(start + index), word.charCodeAt(index)];
    if (given === wanted) continue;
    const isLetter = (wanted | 32) >= 97 && (wanted | 32) <= 122;
    const gap = Math.min(Math.abs(given - wanted), isLetter ? Math.abs(given - (wanted ^ 32)) : Infinity);
    distance += gap === 0 ? COSTS.otherCase : COSTS.letter + Math.min(gap, COSTS.farthestLetter);
  }
  return distance;
}

export function textDistance(text: string, word: string): number {
  return prefixDistance(text, word) + COSTS.length * Math.max(0, text.length - word.length);
}

function asNumber(value: unknown): number {
  // Programs compare the bytes that they read as they are.
  const isShortBuffer = ArrayBuffer.isView(value) && value.byteLength < MOST_COMPARED;
  return (Object(value) !== value && typeof value !== "symbol") || isShortBuffer ? Number(value) : Number.NaN;
}

/** How far the left value is above the right one; NaN where that means nothing. Only neighbours are within 1. */
export function gapBetween(left: unknown, right: unknown): number {
  if (typeof left === "number" && typeof right === "number") return left === right ? 0 : left - right;
  if (typeof left === "bigint" && typeof right === "bigint") return Number(left - right);
  if (typeof left !== "string" || typeof right !== "string") return asNumber(left) - asNumber(right);
  if (left === right) return 0;
  if (left.length === 1 && right.length === 1) return left.charCodeAt(0) - right.charCodeAt(0);
  return (left < right ? -1 : 1) * (2 + textDistance(left, right));
}
