import type { Case } from "../core/case.ts";
import { type Form, isEndless } from "../core/conventions/convention.ts";
import { channelOf, listingOf } from "../core/conventions/form.ts";
import { indexIn } from "../core/sequence.ts";
import { plural } from "../core/text.ts";
import type { Oracle } from "./oracle.ts";
import { SequenceTerms } from "./sequence-terms.ts";

/** What one answer must give, where that is not simply what the reference gives. */
export class Expectations {
  private readonly quine: string | undefined;
  private readonly sequence: SequenceTerms | undefined;
  private readonly isEndless: boolean;

  constructor(oracle: Oracle, form: Form, code: string) {
    const listing = listingOf(form);
    this.quine = oracle.setup.terms.challenge === "quine" ? code : undefined;
    this.isEndless = isEndless(channelOf(form));
    this.sequence = listing && new SequenceTerms(oracle, listing, this.isEndless);
  }

  /** What could not be compared. */
  get shortfall(): string | undefined {
    return this.sequence?.isCutShort
      ? `only its first ${plural(this.sequence.count, "term")} were compared`
      : undefined;
  }

  /** Call it before `caseFor`. */
  async prepare(cases: Case[]): Promise<void> {
    await this.sequence?.reach(cases);
  }

  readonly caseFor = (one: Case): Case =>
    this.quine === undefined ? (this.sequence?.caseFor(one) ?? one) : { ...one, expected: this.quine };

  /** Those that must be run. An endless answer gives all the earlier terms on its way to the last. */
  needed(cases: Case[]): Case[] {
    if (!this.isEndless) return cases;
    const last = cases.reduce((most, { input }) => Math.max(most, indexIn(input)), -Infinity);
    return cases.filter(({ input }) => indexIn(input) === last);
  }
}
