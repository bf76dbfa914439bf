import { keyOf, type Tally, totalOf } from "./tally.ts";
import { traitsOf } from "./traits.ts";

// Were the two samples drawn alike, every way of dealing their outputs between them would be as likely as the one seen.
// So the answer's share of the outputs that have some trait is hypergeometric, whichever traits the pooled outputs
// suggest, and Hoeffding's bound on its tail holds at any sample size.

/** The trait in which two samples differ most. */
export interface Difference {
  trait: string;
  relation: "is" | "is at most";
  value: unknown;
  /** How many outputs have it, and out of how many. */
  answer: [count: number, total: number];
  reference: [count: number, total: number];
  /** Samples drawn alike differ this much, in any of the traits tried, with a chance of at most e to the minus this. */
  surprise: number;
}

type Counts = Map<unknown, { value: unknown; counts: [answer: number, reference: number] }>;

/** Fewer outputs than this can show nothing, and would only weaken the test. */
const LEAST_COUNT = 4;
/** A number is compared with about this many thresholds, and with more near its extremes. */
const THRESHOLDS = 20;

function countsByTrait(tallies: [Tally, Tally]): Map<string, Counts> {
  const traits = new Map<string, Counts>();
  for (const side of [0, 1] as const) {
    for (const { value: output, count } of tallies[side].values()) {
      for (const [name, value] of traitsOf(output)) {
        const counts: Counts = traits.get(name) ?? new Map();
        const entry = counts.get(keyOf(value)) ?? { value, counts: [0, 0] };
        entry.counts[side] += count;
        traits.set(name, counts.set(keyOf(value), entry));
      }
    }
  }
  return traits;
}

type Event = Pick<Difference, "trait" | "relation" | "value"> & { counts: [number, number] };

function thresholdsOf(trait: string, counts: Counts): Event[] {
  const numbers = [...counts.values()].filter(({ value }) => typeof value === "number" && !Number.isNaN(value));
  const total = numbers.reduce((sum, { counts: [answer, reference] }) => sum + answer + reference, 0);
  const events: Event[] = [];
  let [answer, reference, last] = [0, 0, 0];
  for (const { value, counts } of numbers.sort((one, other) => (one.value as number) - (other.value as number))) {
    [answer, reference] = [answer + counts[0], reference + counts[1]];
    const rank = answer + reference;
    if (rank === total || rank - last < Math.min(total / THRESHOLDS, last / 2, (total - rank) / 2)) continue;
    events.push({ trait, relation: "is at most", value, counts: [answer, reference] });
    last = rank;
  }
  return events;
}

/** The exponent of Hoeffding's bound, for one count out of a sum when `share` of it was expected. */
function exponentOf(count: number, other: number, share: number): number {
  const part = (seen: number, expected: number): number => (seen === 0 ? 0 : seen * Math.log(seen / expected));
  return part(count, (count + other) * share) + part(other, (count + other) * (1 - share));
}

export function greatestDifference(answer: Tally, reference: Tally): Difference | undefined {
  const totals = [totalOf(answer), totalOf(reference)] as const;
  const share = totals[0] / (totals[0] + totals[1]);
  const events = [...countsByTrait([answer, reference])].flatMap(([trait, counts]): Event[] => [
    ...[...counts.values()]
      .filter((entry) => entry.counts[0] + entry.counts[1] >= LEAST_COUNT)
      .map((entry): Event => ({ trait, relation: "is", ...entry })),
    ...thresholdsOf(trait, counts),
  ]);
  let greatest: Difference | undefined;
  for (const { counts, ...event } of events) {
    const exponent = Math.max(
      exponentOf(...counts, share),
      exponentOf(totals[0] - counts[0], totals[1] - counts[1], share),
    );
    // Two tails, of the event and of its opposite.
    const surprise = exponent - Math.log(4 * events.length);
    if (!greatest || surprise > greatest.surprise)
      greatest = { ...event, answer: [counts[0], totals[0]], reference: [counts[1], totals[1]], surprise };
  }
  return greatest;
}

/** Shares out a chance of false alarm among any number of tests: the kth gets 1/(k(k+1)) of it. */
export class Alarm {
  private readonly chance: number;
  private tests = 0;

  constructor(chance: number) {
    this.chance = chance;
  }

  isRaisedBy(difference: Difference | undefined): difference is Difference {
    const k = ++this.tests;
    return !!difference && difference.surprise > Math.log((k * (k + 1)) / this.chance);
  }
}
