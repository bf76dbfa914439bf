import type { Input } from "../core/case.ts";
import { inputKey } from "../core/values.ts";

// Past this many distinct inputs repeats are rare, and memory should stay flat.
const CAPACITY = 500_000;

const DOUBLE = new Float64Array(1);
const HALVES = new Int32Array(DOUBLE.buffer);
const MARKS = { text: -1, number: -2, list: -3, other: -4 };

/** 53 bits from two multiplicative hashes. The usual kinds of value are read in place, as this runs for every input. */
export function hashOf(input: Input): number {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  const mix = (unit: number): void => {
    low = Math.imul(low ^ unit, 0x01000193);
    low ^= low >>> 13;
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  };
  const mixValue = (value: unknown): void => {
    if (typeof value === "number") {
      DOUBLE[0] = value;
      mix(MARKS.number);
      mix(HALVES[0] as number);
      mix(HALVES[1] as number);
    } else if (typeof value === "string" || Array.isArray(value)) {
      mix(typeof value === "string" ? MARKS.text : MARKS.list);
      mix(value.length);
      if (typeof value === "string") for (let index = 0; index < value.length; index++) mix(value.charCodeAt(index));
      else for (const item of value) mixValue(item);
    } else {
      mix(MARKS.other);
      mixValue(inputKey([value]));
    }
  };
  mixValue(input);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export class SeenInputs {
  private readonly hashes = new Set<number>();

  has(input: Input): boolean {
    return this.hashes.has(hashOf(input));
  }

  clear(): void {
    this.hashes.clear();
  }

  /** Records the input, and tells whether it is new. */
  add(input: Input): boolean {
    const hash = hashOf(input);
    if (this.hashes.has(hash)) return false;
    if (this.hashes.size < CAPACITY) this.hashes.add(hash);
    return true;
  }
}
