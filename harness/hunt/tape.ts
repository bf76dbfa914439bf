import type { Manner, Recipe } from "../core/case.ts";
import type { Random } from "../core/random.ts";

export type Whole = number | bigint;

export interface Range {
  min: Whole;
  max: Whole;
}

/** One question that a generator put to its random source, and the answer. */
export interface Draw extends Range {
  value: Whole;
}

/** All the draws behind one input. */
export interface Tape {
  manner: Manner;
  draws: Draw[];
}

/** Answers a draw. A value outside the range is taken as the nearer end, so every answer gives a legal input. */
export type Choose = (range: Range, before: readonly Draw[]) => Whole;

export const recipeOf = ({ manner, draws }: Tape): Recipe => ({ manner, values: draws.map(({ value }) => value) });

export const sameRange = (one: Range, other: Range): boolean => one.min === other.min && one.max === other.max;

/** Tells ranges apart, near enough: a clash only makes two lists share a habit. */
export const rangeKey = ({ min, max }: Range): number => Number(max) + Number(min) * Math.PI;

export const spanOf = ({ min, max }: Range): bigint => BigInt(max) - BigInt(min);

export function clamped({ min, max }: Range, value: Whole): Whole {
  if (value <= min) return min;
  if (value >= max) return max;
  return typeof min === "bigint" ? BigInt(value) : Number(value);
}

function bigBelow(random: Random, limit: bigint): bigint {
  let value = BigInt(random.below(2 ** 32));
  for (let left = limit; left > 0n; left >>= 32n) value = (value << 32n) | BigInt(random.below(2 ** 32));
  return value % limit;
}

export function uniformIn(random: Random, range: Range): Whole {
  const { min, max } = range;
  if (typeof min !== "number" || typeof max !== "number" || max - min >= 2 ** 44)
    return BigInt(min) + bigBelow(random, spanOf(range) + 1n);
  const fraction = max - min < 2 ** 20 ? random.next() : random.next() + random.next() / 2 ** 32;
  return min + Math.floor(fraction * (max - min + 1));
}

/** From 1 up to about `most`, with every order of magnitude as likely as another. */
export function anyMagnitude(random: Random, most: bigint): bigint {
  const least = 1n << BigInt(random.below(most.toString(2).length));
  return least + bigBelow(random, least);
}

/**
 * Answers as an earlier tape did. Once the questions differ, as when a list has another length, each range gets its own
 * old answers in order, so that a change in one place leaves the rest of the input as it was.
 */
export function following(draws: readonly Draw[], otherwise: Choose): Choose {
  let cursor = 0;
  let unused: Map<number, Whole[]> | undefined;
  const group = (): Map<number, Whole[]> => {
    const groups = new Map<number, Whole[]>();
    for (let index = draws.length - 1; index >= 0; index--) {
      const draw = draws[index] as Draw;
      const values = groups.get(rangeKey(draw)) ?? [];
      if (index >= cursor) values.push(draw.value);
      groups.set(rangeKey(draw), values);
    }
    return groups;
  };
  return (range, before) => {
    const next = draws[cursor];
    if (!unused && next && sameRange(next, range)) return (draws[cursor++] as Draw).value;
    unused ??= group();
    const values = unused.get(rangeKey(range));
    // A range that is new has most likely taken the place of one that depended on an earlier draw.
    return (values ? values.pop() : draws[before.length]?.value) ?? otherwise(range, before);
  };
}
