import { greatestDivisor, LARGEST_EXACT, modulo } from "./arithmetic.ts";
import type { Key } from "./keys.ts";
import type { Pace } from "./pace.ts";
import type { Tail } from "./tails.ts";

/** How a constant `c` and a key `k` are joined into a scattered number. */
export type Head = "c%k" | "c/k" | "k%c";

/** A larger wheel takes longer to build than it saves. */
const MOST_SPOKES = 200_000;
/** If this many times the expected constants hold none that fits, the rows depend on each other. */
const PATIENCE = 30;

function residueOf(head: Head, constant: number, key: number, modulus: number): number {
  if ((head === "k%c" ? constant : key) === 0) return modulus;
  if (head === "c/k") return modulo(Math.floor(constant / key), modulus);
  return modulo(head === "c%k" ? modulo(constant, Math.abs(key)) : modulo(key, constant), modulus);
}

/** After how many constants one row's residues repeat. */
function periodOf(head: Head, key: number, modulus: number): number {
  if (head === "k%c") return Number.POSITIVE_INFINITY;
  return Math.abs(head === "c/k" ? key * modulus : key) || 1;
}

/**
 * The least constant below `limit` with which the head and the tail give every row. The first rows are sieved by the
 * Chinese remainder theorem, which leaves a wheel of few constants to try on the rest.
 */
export function* leastConstant(
  head: Head,
  key: Key,
  tail: Tail,
  limit: number,
  pace: Pace,
): Generator<void, number | undefined> {
  const { values } = key;
  const { accepts, modulus } = tail;
  const fits = (row: number, constant: number): boolean =>
    accepts[row * (modulus + 1) + (residueOf(head, constant, values[row] as number, modulus) | 0)] === 1;
  const end = Math.min(limit, head === "k%c" ? key.greatest : LARGEST_EXACT);
  const unsieved: number[] = [];
  let [wheel, turn] = [[0], 1];
  for (const [row, value] of values.entries()) {
    const period = periodOf(head, value, modulus);
    const grown = period < end && turn < end ? Math.min((turn / greatestDivisor(turn, period)) * period, end) : end;
    const tests = wheel.length * Math.ceil(grown / turn);
    if (tests > MOST_SPOKES) {
      unsieved.push(row);
      continue;
    }
    const kept: number[] = [];
    for (let base = 0; base < grown; base += turn)
      for (const spoke of wheel) if (base + spoke < end && fits(row, base + spoke)) kept.push(base + spoke);
    [wheel, turn] = [kept, grown];
    if (pace.isDueAfter(tests + 1)) yield;
    if (wheel.length === 0) return undefined;
  }
  const last = Math.min(end, (PATIENCE * (head === "c/k" ? key.greatest : 1)) / tail.chance);
  for (let base = 0; base < last; base += turn) {
    for (const spoke of wheel) {
      let passed = 0;
      while (passed < unsieved.length && fits(unsieved[passed] as number, base + spoke)) passed++;
      if (passed === unsieved.length) return base + spoke < end ? base + spoke : undefined;
    }
    if (pace.isDueAfter(wheel.length)) yield;
  }
  return undefined;
}

/** The constant for `c>>k` and a tail that masks it. Each row's bits are set in place, and may overlap another's. */
export function bitMask({ values }: Key, { accepts, modulus }: Tail): number | undefined {
  let [mask, fixed] = [0, 0];
  for (const [row, shift] of values.entries()) {
    const field = (modulus - 1) << shift;
    const residue = accepts
      .subarray(row * (modulus + 1), (row + 1) * (modulus + 1) - 1)
      .findIndex((accepted, bits) => accepted === 1 && (((bits << shift) ^ mask) & field & fixed) === 0);
    if (residue < 0) return undefined;
    [mask, fixed] = [mask | (residue << shift), fixed | field];
  }
  return mask >>> 0;
}
