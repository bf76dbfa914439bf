import { Random } from "../../core/random.ts";
import type { Term } from "../synthesis/bank.ts";

/** About ten buckets for each term of a large bank, so that most misses end here. */
const BUCKET_BITS = 21;
const EMPTY = 255;

const random = new Random(1);
/** Odd, and more than there are samples. */
export const WEIGHTS = Int32Array.from({ length: 32 }, () => random.below(2 ** 32) | 1);

/** A hash of whole values that is linear: that of a sum is the sum of the hashes. */
export function signatureOf(values: number[]): number {
  return values.reduce((sum, value, row) => (sum + Math.imul(value, WEIGHTS[row] as number)) | 0, 0);
}

/** The whole-valued terms of a bank, by signature. Two may share one, so what is found has yet to be tested. */
export class Partners {
  private readonly terms = new Map<number, Term>();
  private readonly shortest = new Uint8Array(2 ** BUCKET_BITS).fill(EMPTY);

  /** `terms` come shortest first. */
  constructor(terms: Term[]) {
    for (const term of terms) {
      if (!term.values.every((value) => (value | 0) === value)) continue;
      const signature = signatureOf(term.values);
      const bucket = signature >>> (32 - BUCKET_BITS);
      if (!this.terms.has(signature)) this.terms.set(signature, term);
      this.shortest[bucket] = Math.min(this.shortest[bucket] as number, term.length);
    }
  }

  find(signature: number, longest: number): Term | undefined {
    const shortest = this.shortest[signature >>> (32 - BUCKET_BITS)] as number;
    return shortest === EMPTY || shortest > longest ? undefined : this.terms.get(signature);
  }
}
