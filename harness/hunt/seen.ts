import type { Input } from "../core/case.ts";
import { inputKey } from "../core/values.ts";

// Past this many distinct inputs repeats are rare, and memory should stay flat.
const CAPACITY = 500_000;

/** 53 bits from two multiplicative hashes. */
function hashOf(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export class SeenInputs {
  private readonly hashes = new Set<number>();

  has(input: Input): boolean {
    return this.hashes.has(hashOf(inputKey(input)));
  }

  clear(): void {
    this.hashes.clear();
  }

  /** Records the input, and tells whether it is new. */
  add(input: Input): boolean {
    const hash = hashOf(inputKey(input));
    if (this.hashes.has(hash)) return false;
    if (this.hashes.size < CAPACITY) this.hashes.add(hash);
    return true;
  }
}
