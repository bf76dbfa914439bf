import type * as FastCheck from "fast-check";
import type { Comparand } from "../core/accept.ts";
import type { Input, Manner, Recipe } from "../core/case.ts";
import { Random } from "../core/random.ts";
import { FAILED } from "../metering/host.ts";
import { Budget } from "./budget.ts";
import { climb, type Measure, UNCHANGED } from "./climb.ts";
import { asDraws, type Constants, constantsIn } from "./constants.ts";
import { Coverage, type Entry, type Goal } from "./coverage.ts";
import { Mutator } from "./mutation.ts";
import { type Sample, type Sampler, WHOLE_DOMAIN } from "./sampler.ts";
import { hashOf, SeenInputs } from "./seen.ts";
import { type Remoteness, type Wish, wishesFor } from "./spelling.ts";
import { Steering } from "./steering.ts";
import type { Run, Subject } from "./subject.ts";
import { type Choose, following, type Tape } from "./tape.ts";

export interface HuntSetup {
  fc: typeof FastCheck;
  /** Without one, only the listed inputs are run. */
  sampler: Sampler | undefined;
  /** How many steps the generator's own code has taken so far. */
  generatorSteps(): number;
  /** The code that says what is right. */
  base: Subject;
  /** Code to tell apart from it. */
  answer?: Subject | undefined;
  seed: number;
  /** How much to do. A unit is about one step of the code. */
  work: number;
  endsWhenStale: boolean;
  /** Whether conditions are flipped to see that they matter, which can send code where it was never meant to go. */
  flips: boolean;
  isAccepted(comparand: Comparand): boolean;
  /** Called for every input. True ends the hunt before its work is done. */
  isLate(): boolean;
}

const LEAST_STEPS = 200_000;
/** An answer that takes this many times the base's steps may never end, and is left to the judge's clock. */
const SLOWDOWN = 60;
/** The shares of the work that are spent by the end of each opening stage. */
const STAGES = { known: 0.25, chance: 0.35, spelling: 0.65 };
const CHANCE_INPUTS = 200;
/** After this many inputs in a row that were all seen before, there are taken to be no others. */
const MOST_REPEATS = 1500;
/** A hunt is stale once it has run this many inputs, and this many times those that it took to find its last path. */
const STALE = { leastInputs: 400, factor: 4 };
const WITNESSES = 5;
const FLIPS_PER_INPUT = 3;
/** A goal that has been flipped this often in vain is flipped on ever fewer inputs, unless they take a new path. */
const EAGER_FLIPS = 30;
const MOST_SUSPECTS = { wrong: 12, endless: 2 };
const NEAR_MISSES = 8;
/** A constant is wished for at one of this many places in an input, since the code may look at only one. */
const PLACES = 12;
const MOST_SPELT = 200;

/** Looks for the inputs that code turns on, and for those on which an answer differs from it. */
export class Hunt {
  readonly coverage: Coverage;
  /** Inputs on which the answer seemed wrong, or did not end. Only the judge can say. */
  readonly suspects = { wrong: [] as Sample[], endless: [] as Sample[] };
  /** Inputs that were made to hold a constant of the code. */
  readonly spelt: Sample[] = [];
  /** Distinct inputs: all that were run, those that plain chance drew, and those that the base got through. */
  readonly counts = { run: 0, byChance: 0, answered: 0 };
  /** The work of the inputs that plain chance drew. */
  chanceWork = 0;
  private readonly setup: HuntSetup;
  private readonly random: Random;
  private readonly constants: Constants;
  private readonly steering: Steering;
  private readonly mutator: Mutator;
  private readonly seen = new SeenInputs();
  private readonly budget: Budget;
  private wishes: Wish[] = [];
  /** The inputs now being run were worth keeping before, whatever they cost. */
  private isRecalling = false;
  private repeats = 0;
  private lastNewPathAt = 0;

  constructor(setup: HuntSetup) {
    const subjects = [setup.base, ...(setup.answer ? [setup.answer] : [])];
    this.setup = setup;
    this.budget = new Budget(setup.work);
    this.random = new Random(setup.seed);
    this.coverage = new Coverage(subjects, this.random);
    this.constants = constantsIn(subjects.map(({ code }) => code));
    const [own, ...others] = subjects.map(({ code }) => asDraws(constantsIn([code])));
    // A constant that only one of the two has marks what an edit changed, so it is drawn more often.
    const changed = others.flatMap((other) =>
      [...other, ...(own ?? [])].filter((value) => own?.includes(value) !== other.includes(value)),
    );
    this.steering = new Steering(this.random, [...asDraws(this.constants), ...changed, ...changed]);
    this.mutator = new Mutator(this.random, this.steering);
  }

  private get isStale(): boolean {
    return this.setup.endsWhenStale && this.counts.run > STALE.leastInputs + STALE.factor * this.lastNewPathAt;
  }

  private isPast(share: number): boolean {
    const isOver = this.repeats > MOST_REPEATS || this.suspects.wrong.length >= MOST_SUSPECTS.wrong;
    return this.setup.isLate() || isOver || this.budget.isPast(share);
  }

  private sample(manner: Manner, choose: Choose): Sample | undefined {
    const { sampler, generatorSteps } = this.setup;
    const stepsBefore = generatorSteps();
    let draws = 0;
    const counting: Choose = (range, before) => {
      draws++;
      return choose(range, before);
    };
    try {
      return sampler?.sample(manner, counting, { mostDraws: this.budget.mostDraws });
    } catch {
      // The judge's own draws report a generator that throws.
      return undefined;
    } finally {
      this.budget.chargeForSample(draws, generatorSteps() - stepsBefore);
    }
  }

  private sampleOf({ manner, draws }: Tape): Sample | undefined {
    return this.sample(manner, following(draws, this.steering.uniform));
  }

  private agrees(input: Input, { output: actual }: Run, { output: expected }: Run): boolean {
    return actual !== FAILED && this.setup.isAccepted({ input, actual, expected });
  }

  /** Takes the other way at some of the outcomes that the input met, to see whether they decide its result. */
  private flipSome(input: Input, entry: Entry, met: Goal[], runs: Map<Subject, Run>, isNewPath: boolean): void {
    const isDue = ({ witnesses, flips }: Goal): boolean =>
      !!witnesses && witnesses.length < WITNESSES && (isNewPath || this.random.chance(EAGER_FLIPS / (flips + 1)));
    const due = met.filter(isDue).sort((one, other) => one.flips - other.flips);
    for (const goal of due.slice(0, FLIPS_PER_INPUT)) {
      const run = runs.get(goal.subject) as Run;
      if (run.output === FAILED) continue;
      goal.flips++;
      if (!this.agrees(input, this.budget.run(goal.subject, input, 1000 + 3 * run.steps, goal.id), run))
        goal.witnesses?.push(entry);
    }
  }

  /** Runs an input, and learns from it. `look` reads the trace before flips overwrite it. */
  private visit(input: Input, sample: Sample | undefined, look?: () => void, isByChance: boolean = false): void {
    const { base, answer, flips } = this.setup;
    const { budget } = this;
    const isNew = this.seen.add(input);
    this.repeats = isNew ? 0 : this.repeats + 1;
    if (!isNew && !look) return;
    const before = budget.spent;
    const expected = budget.runNew(base, input, sample !== undefined && !this.isRecalling);
    if (!expected) return;
    const runs = new Map([[base, expected]]);
    const actual =
      answer && budget.run(answer, input, Math.min(budget.mostSteps, LEAST_STEPS + SLOWDOWN * expected.steps));
    if (answer && actual) runs.set(answer, actual);
    const entry = { sample, work: budget.spent - before };
    const found = isNew ? this.coverage.record(entry, isByChance) : undefined;
    look?.();
    if (!found) return;
    this.counts.run++;
    if (found.isNewPath) this.lastNewPathAt = this.counts.run;
    this.counts.byChance += Number(isByChance);
    this.chanceWork += isByChance ? entry.work : 0;
    if (expected.output === FAILED) return;
    this.counts.answered++;
    if (actual && sample && !this.agrees(input, actual, expected)) {
      const kind = actual.isCutShort ? "endless" : "wrong";
      if (this.suspects[kind].length < MOST_SUSPECTS[kind]) this.suspects[kind].push(sample);
    }
    if (flips) this.flipSome(input, entry, found.met, runs, found.isNewPath);
  }

  private visitSample(sample: Sample | undefined, isByChance: boolean = false): void {
    if (sample) this.visit(sample.input, sample, undefined, isByChance);
  }

  private measuring(distanceOf: (sample: Sample) => number): Measure {
    return (tape, from) => {
      const sample = this.isPast(1) ? undefined : this.sampleOf(tape);
      if (!sample) return undefined;
      return hashOf(sample.input) === hashOf(from.input) ? UNCHANGED : { sample, distance: distanceOf(sample) };
    };
  }

  private distanceTo({ subject, id }: Goal, sample: Sample): number {
    let distance = Infinity;
    this.visit(sample.input, sample, () => {
      distance = subject.tracer.distances[id] as number;
    });
    return distance;
  }

  private climbTo(goal: Goal, sample: Sample, lines: number): void {
    const measure = this.measuring((other) => this.distanceTo(goal, other));
    climb({ sample, distance: this.distanceTo(goal, sample) }, lines, measure, this.random);
  }

  /** Only the generator runs on the way, which is cheap. */
  private spell(wish: Remoteness, others: Sample[]): void {
    const points = Array.from({ length: 6 }, () => this.random.pick(others) as Sample).map((sample) => ({
      sample,
      distance: wish(sample.input),
    }));
    let best = points.reduce((one, other) => (other.distance < one.distance ? other : one));
    const measure = this.measuring(({ input }) => wish(input));
    for (let idle = 0; idle < 2 && best.distance >= 1 && best.distance < Infinity; ) {
      const next = climb(best, Math.min(best.sample.tape.draws.length, 60), measure, this.random);
      idle = next.distance < best.distance * 0.9 ? 0 : idle + 1;
      best = next;
    }
    if (best.distance < 1 && this.spelt.length < MOST_SPELT) this.spelt.push(best.sample);
    this.visitSample(best.sample);
  }

  private fresh(isByChance: boolean): Sample | undefined {
    const { random, steering } = this;
    const manner = { isFullSize: random.chance(0.4), isBiased: !isByChance && random.chance(0.1) };
    const isThrifty = !isByChance && this.budget.isBehind && random.chance(0.6);
    const choose = isByChance ? steering.uniform : isThrifty ? steering.anySize : steering.habitual();
    return this.sample(manner, choose) ?? this.sample(manner, steering.small(choose));
  }

  /** From an input on a rare path, goes for one of the turns that it did not take. */
  private branchOff(sample: Sample): void {
    let missed: Goal[] = [];
    this.visit(sample.input, sample, () => {
      missed = this.coverage.touched.filter((goal) => goal && (goal.subject.tracer.distances[goal.id] as number) > 0);
    });
    const outcomes = missed.filter(({ witnesses, hits }) => witnesses && hits > 0);
    const goal = this.random.pick(
      outcomes.length > 0 && this.random.chance(0.8) ? outcomes : missed.filter(({ hits }) => hits > 0),
    );
    if (goal) this.climbTo(goal, sample, Math.min(sample.tape.draws.length + 1, 6));
  }

  private step(): void {
    const { random, coverage } = this;
    const choice = random.next();
    const open = choice < 0.15 ? coverage.openGoal() : undefined;
    const rare = (random.chance(0.15) ? random.pick(this.spelt) : undefined) ?? coverage.rarePath()?.sample;
    if (open && rare) {
      // The nearest input may be a dead end, so others that come to the site get a turn too.
      const sibling = random.pick(coverage.goalAt(open.subject, open.id ^ 1)?.paths ?? [])?.sample;
      const from = (++open.tries % 3 === 0 ? sibling : open.nearest.sample) ?? rare;
      this.climbTo(open, from, Math.min(2 * from.tape.draws.length, 16));
    } else if (rare && choice > 0.96 && this.wishes.length > 0) {
      const wish = random.pick(this.wishes) as Wish;
      this.spell(wish(random.below(PLACES)), [rare]);
    } else if (rare && choice < 0.45) {
      this.branchOff(rare);
    } else {
      for (let count = 0; count < NEAR_MISSES && !this.isPast(1); count++) {
        const other = random.pick(coverage.paths)?.sample.tape;
        this.visitSample(
          rare && other && choice < 0.82 ? this.sampleOf(this.mutator.near(rare.tape, other)) : this.fresh(count < 2),
        );
      }
    }
  }

  /** Starts from the listed inputs, and from what an earlier hunt found. */
  explore(listed: Input[], known: Recipe[]): void {
    const { sampler, fc } = this.setup;
    for (const input of listed) if (!this.setup.isLate()) this.visit(input, undefined);
    if (!sampler) return;
    // An example's input may come again with a tape, and can then be mutated.
    this.seen.clear();
    this.isRecalling = true;
    for (const { manner, values } of known) {
      if (!this.isPast(STAGES.known))
        this.visitSample(this.sample(manner, ({ min }, { length }) => values[length] ?? min));
    }
    this.isRecalling = false;
    const plain: Sample[] = [];
    for (let count = 0; count < 2 * CHANCE_INPUTS && (count < 4 || !this.isPast(STAGES.chance)); count++) {
      const sample = this.fresh(count % 2 === 0);
      this.visitSample(sample, count % 2 === 0);
      if (sample) plain.push(sample);
    }
    for (const extreme of this.steering.extremes)
      if (!this.isPast(1)) this.visitSample(this.sample(WHOLE_DOMAIN, extreme));
    const short = plain
      .sort((one, other) => one.tape.draws.length - other.tape.draws.length)
      .slice(0, Math.ceil(plain.length * 0.7));
    const inputs = short.map(({ input }) => input);
    this.wishes = wishesFor(fc, this.constants, inputs, this.random);
    for (const wish of this.wishes) if (!this.isPast(STAGES.spelling)) this.spell(wish(undefined), short);
    while (!this.isPast(1) && !this.isStale) this.step();
  }
}
