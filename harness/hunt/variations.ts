import { type Goal, lastDistance } from "./coverage.ts";
import type { Explorer } from "./explorer.ts";
import type { Fields } from "./fields.ts";
import type { Sample } from "./sampler.ts";
import { SeenInputs } from "./seen.ts";
import type { Subject } from "./subject.ts";
import type { Draw, Tape } from "./tape.ts";
import { OUTCOME } from "./tracer.ts";

/** Small multiples leave different remainders by every other small modulus. */
const MULTIPLES = [1, -1, 2, -2, 3, -3, 5, 7];
/** A second draw moves this far to make up for a step of the first. */
const AMENDS = [1n, -1n, 2n, -2n, 3n, -3n];
/** `families` are the rarest, whose every draw is stepped. */
const MOST = { moduli: 4, draws: 8, strides: 150, families: 4, steps: 4n };
/** Chance shows enough of an outcome that it meets more often than this. */
const RARE = 0.02;

function moduliOf({ sites }: Subject): bigint[] {
  const all = sites.flatMap(({ kind, node }) =>
    kind === "remainder" && node.type === "BinaryExpression" && node.right.type === "Literal" ? [node.right.value] : [],
  );
  const whole = [...new Set(all)].filter((value): value is number => Number.isSafeInteger(value) && value !== 0);
  return whole
    .sort((one, other) => other - one)
    .slice(0, MOST.moduli)
    .map(BigInt);
}

/** Nothing if that leaves the draw's range. */
function moved({ manner, draws }: Tape, index: number, step: bigint): Tape | undefined {
  const draw = draws[index] as Draw;
  const value = BigInt(draw.value) + step;
  return value >= draw.min && value <= draw.max ? { manner, draws: draws.with(index, { ...draw, value }) } : undefined;
}

/** The inputs on which every condition falls in one way, known by one of them. */
interface Family {
  witness: Sample;
  /** What is moved: the witness's fields where `fields` is set, or else its own draws. */
  tape: Tape;
  fields: Fields | undefined;
  outcomes: string;
}

/** Finds more inputs like those on which a rare outcome decides. A few that are all alike would let a coincidence pass for a rule. */
export class Variations {
  private readonly explorer: Explorer;
  private readonly subject: Subject;
  private readonly fields: Fields | undefined;
  private readonly seen = new SeenInputs();

  constructor(explorer: Explorer, subject: Subject, fields: Fields | undefined) {
    this.fields = fields;
    this.explorer = explorer;
    this.subject = subject;
  }

  private isOutcome({ id, witnesses }: Goal): boolean {
    return !!witnesses && Object.values(OUTCOME).some((place) => this.subject.tracer.firstGoals.includes(id - place));
  }

  private outcomesOf(sample: Sample): string | undefined {
    const { coverage } = this.explorer;
    return this.explorer.traceOf(sample, () =>
      coverage.touched.flatMap((goal) => (lastDistance(goal) === 0 && this.isOutcome(goal) ? goal.id : [])).join(),
    );
  }

  /** The rarest first. */
  private families(): Family[] {
    const { coverage, counts } = this.explorer;
    const witnesses = coverage.goals
      .filter((goal) => this.isOutcome(goal) && goal.chanceHits < RARE * counts.byChance)
      .sort((one, other) => one.hits - other.hits)
      .flatMap((goal) => goal.witnesses ?? []);
    const families = new Map<string, Family>();
    for (const { sample } of witnesses) {
      if (!sample || this.explorer.isPast(1)) continue;
      const byFields = this.fields?.tapeOf(sample);
      const tape = byFields ?? sample.tape;
      const outcomes = tape.draws.length > MOST.draws ? undefined : this.outcomesOf(sample);
      if (outcomes !== undefined && !families.has(outcomes))
        families.set(outcomes, { witness: sample, tape, fields: byFields && this.fields, outcomes });
      this.seen.add(sample.input);
    }
    return [...families.values()];
  }

  /** The tape's input, if it is of the family. One that was made from fields may be illegal. */
  private member({ fields, outcomes }: Family, tape: Tape | undefined): Sample | undefined {
    const sample = tape && !this.explorer.isPast(1) ? (fields ?? this.explorer).sampleOf(tape) : undefined;
    return sample && this.outcomesOf(sample) === outcomes ? sample : undefined;
  }

  /** Those that are new, as the generator yields them. */
  private yielded({ witness, fields }: Family, members: Sample[]): Sample[] {
    return members.flatMap((sample) => {
      if (!this.seen.add(sample.input)) return [];
      return fields ? ((this.explorer.isPast(1) ? undefined : fields.realise(sample, witness)) ?? []) : sample;
    });
  }

  /** Moves each draw by multiples of the code's moduli. One century year alone would let `y%8` stand in for `y%400`. */
  private strides(family: Family): Sample[] {
    const steps = moduliOf(this.subject).flatMap((modulus) => MULTIPLES.map((multiple) => modulus * BigInt(multiple)));
    return family.tape.draws.flatMap((_, index) =>
      steps.flatMap((step) => this.member(family, moved(family.tape, index, step)) ?? []),
    );
  }

  private amended(family: Family, tape: Tape, index: number): Sample | undefined {
    for (const step of AMENDS) {
      const found = this.member(family, moved(tape, index, step));
      if (found) return found;
    }
    return undefined;
  }

  /** Steps a draw until it leaves the family, and comes back by another: from a 28th that ends a month to a 29th that does. */
  private walk(family: Family, index: number, sign: bigint): { beside: Sample[]; beyond: Sample[] } {
    const beside: Sample[] = [];
    for (let steps = 1n; steps <= MOST.steps; steps++) {
      const tape = moved(family.tape, index, sign * steps);
      if (!tape) break;
      const member = this.member(family, tape);
      if (!member) {
        const others = [...tape.draws.keys()].filter((other) => other !== index);
        return { beside, beyond: others.flatMap((other) => this.amended(family, tape, other) ?? []) };
      }
      if (steps === 1n) beside.push(member);
    }
    return { beside, beyond: [] };
  }

  private neighbours(family: Family): Sample[] {
    const walks = family.tape.draws.flatMap((_, index) => [1n, -1n].map((sign) => this.walk(family, index, sign)));
    return [...walks.flatMap(({ beyond }) => beyond), ...walks.flatMap(({ beside }) => beside)];
  }

  find(): Sample[] {
    const found: Sample[] = [];
    let strides = 0;
    for (const [rank, family] of this.families().entries()) {
      const more = this.yielded(family, strides < MOST.strides ? this.strides(family) : []);
      strides += more.length;
      found.push(...more, ...this.yielded(family, rank < MOST.families ? this.neighbours(family) : []));
    }
    return found;
  }
}
