import type { Case, Input } from "../core/case.ts";
import { MOST_READ } from "../core/conventions/form.ts";
import { literalOrText } from "../core/conventions/layout.ts";
import type { Terms } from "../core/conventions/listing.ts";
import { indexIn, inputAt, type Listing } from "../core/sequence.ts";
import { weightOf } from "../core/weight.ts";
import type { Oracle } from "./oracle.ts";

/** A list is given again for each input, and an endless answer's terms only once. */
const MOST_TERMS = { list: 20_000, endless: 1_000_000 };
/** A right answer must stay light enough to be read, however it spells its terms. */
const MOST_LISTED_WEIGHT = MOST_READ / 2;
/** A reference that is meant for one term may be slow to give thousands. */
const MOST_MS = 10_000;
const LARGEST_BATCH = 20_000;

/** A sequence's terms from its first on, for an answer that lists them. */
export class SequenceTerms {
  /** Some input asked for more terms than could be compared. */
  isCutShort = false;
  private readonly terms: unknown[] = [];
  private readonly oracle: Oracle;
  private readonly listing: Terms;
  private most: number;
  private spentMs = 0;
  private weight = 0;
  private reaching: Promise<void> = Promise.resolve();

  constructor(oracle: Oracle, listing: Terms, isEndless: boolean) {
    this.oracle = oracle;
    this.listing = listing;
    this.most = MOST_TERMS[isEndless ? "endless" : "list"];
  }

  get count(): number {
    return this.terms.length;
  }

  private async termsAt(inputs: Input[]): Promise<unknown[]> {
    const { oracle, listing } = this;
    const termOf = (output: unknown): unknown =>
      oracle.setup.terms.io === "stdin" ? literalOrText((output as string).trimEnd()) : output;
    if (listing.listed) {
      const examples = inputs.map((input) =>
        oracle.puzzle.examples.find((one) => indexIn(one.input) === indexIn(input)),
      );
      return examples.map((example) =>
        example && listing.listed?.includes(indexIn(example.input)) ? termOf(example.output) : null,
      );
    }
    const answers = await oracle.answer(inputs);
    const gap = answers.findIndex((answer) => "error" in answer);
    return answers.slice(0, gap < 0 ? undefined : gap).map((answer) => termOf("value" in answer && answer.value));
  }

  private async fetch(model: Input, wanted: number): Promise<void> {
    const { terms, listing } = this;
    while (terms.length < Math.min(wanted, this.most)) {
      const length = Math.min(wanted - terms.length, this.most - terms.length, 16 + (terms.length >> 1), LARGEST_BATCH);
      const started = performance.now();
      const next = await this.termsAt(
        Array.from({ length }, (_, at) => inputAt(model, listing.first + terms.length + at)),
      );
      for (const term of next) {
        this.weight += weightOf([term]);
        if (this.weight <= MOST_LISTED_WEIGHT || terms.length === 0) terms.push(term);
      }
      this.spentMs += performance.now() - started;
      if (next.length < length || this.spentMs > MOST_MS || this.weight > MOST_LISTED_WEIGHT) this.most = terms.length;
    }
  }

  /** Asks the reference for every term up to these cases' indexes. */
  reach(cases: Case[]): Promise<void> {
    const [model] = cases;
    const last = cases.reduce((most, { input }) => Math.max(most, indexIn(input)), 0);
    if (model) this.reaching = this.reaching.then(() => this.fetch(model.input, last - this.listing.first + 1));
    return this.reaching;
  }

  /** The case with all terms up to its own as its right output. Beyond what has been reached, it asks for that much. */
  caseFor(given: Case): Case {
    const { terms, listing } = this;
    const original = given.original ?? given;
    const wanted = Math.max(1, indexIn(original.input) - listing.first + 1);
    const count = Math.max(1, Math.min(wanted, terms.length));
    this.isCutShort ||= count < wanted;
    const expected: Listing = { terms: terms.slice(0, count) };
    return { ...original, input: inputAt(original.input, listing.first + count - 1), expected, original };
  }
}
