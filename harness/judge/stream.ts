import type { Case } from "../core/case.ts";
import type { Oracle } from "./oracle.ts";

const DRAWS_PER_CHUNK = 250;

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** Distinct generated cases, a chunk at a time. The same seed gives the same cases. */
export class CaseStream {
  private readonly oracle: Oracle;
  private readonly seed: number;
  private chunks = 0;
  private repeatsInARow = 0;
  delivered = 0;

  constructor(oracle: Oracle, seed: number) {
    this.oracle = oracle;
    this.seed = seed;
  }

  /** True once the generator has long yielded nothing new: its input space is small, and has been covered. */
  get exhausted(): boolean {
    return this.repeatsInARow >= 2 * DRAWS_PER_CHUNK + 4 * this.delivered;
  }

  /** Up to `limit` new cases; possibly none, even before the stream is exhausted. */
  async next(limit: number = DRAWS_PER_CHUNK, draws: number = DRAWS_PER_CHUNK): Promise<Case[]> {
    const seed = (Math.imul(this.seed ^ 0x2545f491, 0x9e3779b1) + Math.imul(this.chunks++, 0x85ebca6b)) | 0;
    const cases = await this.oracle.generate(seed, draws, limit);
    this.repeatsInARow = cases.length === 0 ? this.repeatsInARow + draws : 0;
    this.delivered += cases.length;
    return cases;
  }

  /** The next chunk on the way to `total` cases; empty only at the end. */
  async nextUpTo(total: number): Promise<Case[]> {
    while (this.delivered < total && !this.exhausted) {
      const cases = await this.next(total - this.delivered);
      if (cases.length > 0) return cases;
    }
    return [];
  }
}
