import type { Case, Recipe } from "../core/case.ts";
import { asDraws, constantsIn } from "../hunt/constants.ts";
import type { Deal } from "../hunt/dealer.ts";
import type { Oracle } from "./oracle.ts";

const TRIES_PER_CHUNK = 250;

export interface StreamOptions extends Omit<Deal, "constants"> {
  /** Code whose constants are to be drawn, beside the reference's. */
  codes: string[];
}

/** Distinct generated cases, a chunk at a time. The same seed gives the same cases. */
export class CaseStream {
  /** The number of inputs that the generator has, if they are few enough to be dealt whole. */
  readonly domainSize: number | undefined;
  /** Every input of the generator has been given out, or was known. */
  isWhole = false;
  delivered = 0;
  private readonly oracle: Oracle;
  private repeatsInARow = 0;

  private constructor(oracle: Oracle, domainSize: number | undefined) {
    this.oracle = oracle;
    this.domainSize = domainSize;
  }

  static async open(oracle: Oracle, { codes, ...deal }: StreamOptions): Promise<CaseStream> {
    const constants = asDraws(constantsIn([oracle.setup.reference?.script ?? "", ...codes]));
    return new CaseStream(oracle, await oracle.deal({ ...deal, constants }));
  }

  /** True once it is whole, or has long yielded nothing new. */
  get exhausted(): boolean {
    return (
      this.isWhole || (this.domainSize === undefined && this.repeatsInARow >= 2 * TRIES_PER_CHUNK + 4 * this.delivered)
    );
  }

  /** Up to `limit` new cases; possibly none, even before the stream is exhausted. */
  async next(limit: number, mostTries: number = TRIES_PER_CHUNK): Promise<Case[]> {
    const { cases, tries, isDone } = await this.oracle.draw(mostTries, limit);
    this.repeatsInARow = cases.length === 0 ? this.repeatsInARow + tries : 0;
    this.delivered += cases.length;
    this.isWhole = isDone;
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

  /** A hunt's finds as cases, and those of them that had not been given out. Their near misses join the stream. */
  async adopt(recipes: Recipe[]): Promise<{ all: (Case | undefined)[]; added: Case[] }> {
    const adopted = await this.oracle.adopt(recipes);
    const added = adopted.flatMap(({ found, isNew }) => (found && isNew ? found : []));
    this.delivered += added.length;
    return { all: adopted.map(({ found }) => found), added };
  }
}
