import type * as FastCheck from "fast-check";
import type { Comparand } from "../core/accept.ts";
import type { Input, Manner } from "../core/case.ts";
import { Random } from "../core/random.ts";
import { FAILED } from "../metering/host.ts";
import { Budget } from "./budget.ts";
import { climb, type Measure, UNCHANGED } from "./climb.ts";
import { asDraws, constantsIn } from "./constants.ts";
import { Coverage, type Entry, type Goal, lastDistance } from "./coverage.ts";
import type { Sample, Sampler } from "./sampler.ts";
import { hashOf, SeenInputs } from "./seen.ts";
import { Steering } from "./steering.ts";
import type { Run, Subject } from "./subject.ts";
import { type Choose, following, type Tape } from "./tape.ts";

export interface HuntSetup {
  fc: typeof FastCheck;
  /** Without one, only the listed inputs are run. */
  sampler: Pick<Sampler, "sample"> | undefined;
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
  /** The inputs may be illegal, so one suspect of each path is kept, and none ends the hunt. */
  isLoose?: boolean;
  /** Whether the base's conditions are flipped to see that they matter, which can send it where it was never meant to go. */
  flips: boolean;
  isAccepted(comparand: Comparand): boolean;
  /** Called for every input. True ends the hunt before its work is done. */
  isLate(): boolean;
}

/** An answer that takes this many steps, and this many times the base's, may never end, and is left to the judge's clock. */
const ENDLESS = { steps: 200_000, factor: 60 };
/** After this many inputs in a row that were all seen before, there are taken to be no others. */
const MOST_REPEATS = 1500;
/** A hunt is stale once it has run this many inputs, and this many times those that it took to find its last path. */
const STALE = { leastInputs: 200, factor: 4 };
export const WITNESSES = 5;
const FLIPS_PER_INPUT = 2;
/** A goal that has been flipped this often is flipped on ever fewer inputs. A new path counts as this many inputs. */
const EAGER_FLIPS = { inputs: 10, newPath: 20 };
const MOST_SUSPECTS = { wrong: 12, endless: 2 };

interface Visit {
  /** Reads the trace, before flips overwrite it. An input that was seen before is run again for it. */
  look?: () => void;
  isByChance?: boolean;
  /** It is run whatever it costs. */
  isRequired?: boolean;
}

/** Makes inputs, runs the subjects on them, and keeps what that shows. A hunt tells it where to look. */
export class Explorer {
  readonly random: Random;
  readonly steering: Steering;
  readonly budget: Budget;
  readonly coverage: Coverage;
  /** Inputs on which the answer seemed wrong, or did not end. Only the judge can say. */
  readonly suspects = { wrong: [] as Sample[], endless: [] as Sample[] };
  /** Distinct inputs: all that were run, those that plain chance drew, and those that the base got through. */
  readonly counts = { run: 0, byChance: 0, answered: 0 };
  readonly seen = new SeenInputs();
  /** The work of the inputs that plain chance drew. */
  chanceWork = 0;
  /** A goal that is flipped on every input that meets it, until that has changed a result. */
  wanted: Goal | undefined;
  private readonly setup: HuntSetup;
  private repeats = 0;
  private lastNewPathAt = 0;

  constructor(setup: HuntSetup) {
    const subjects = [setup.base, ...(setup.answer ? [setup.answer] : [])];
    this.setup = setup;
    this.random = new Random(setup.seed);
    this.budget = new Budget(setup.work);
    this.coverage = new Coverage(subjects, this.random);
    const [own = [], other = own] = subjects.map(({ code }) => asDraws(constantsIn([code])));
    const constants = [...new Set([...own, ...other])];
    // A constant that only one of the two has marks what an edit changed, so it is drawn more often.
    const changed = constants.filter((value) => own.includes(value) !== other.includes(value));
    this.steering = new Steering(this.random, [...constants, ...changed, ...changed]);
  }

  get isStale(): boolean {
    return this.setup.endsWhenStale && this.counts.run > STALE.leastInputs + STALE.factor * this.lastNewPathAt;
  }

  /** Whether this share of the work is spent, or there is no point in going on. */
  isPast(share: number): boolean {
    const hasEnough = !this.setup.isLoose && this.suspects.wrong.length >= MOST_SUSPECTS.wrong;
    return this.setup.isLate() || hasEnough || this.repeats > MOST_REPEATS || this.budget.isPast(share);
  }

  sample(manner: Manner, choose: Choose): Sample | undefined {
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

  readonly sampleOf = ({ manner, draws }: Tape): Sample | undefined =>
    this.sample(manner, following(draws, this.steering.uniform));

  private agrees(input: Input, { output: actual }: Run, { output: expected }: Run): boolean {
    return actual !== FAILED && this.setup.isAccepted({ input, actual, expected });
  }

  /** Takes the other way at some of the outcomes that the input met, to see whether they decide its result. */
  private flipSome(input: Input, entry: Entry, met: Goal[], run: Run, isNewPath: boolean): void {
    const { wanted, random, budget } = this;
    const eagerness = EAGER_FLIPS.inputs * (isNewPath ? EAGER_FLIPS.newPath : 1);
    const isDue = ({ witnesses, flips }: Goal): boolean =>
      !!witnesses &&
      witnesses.length < WITNESSES &&
      random.chance(eagerness / (flips + 1) / (1 + 4 * witnesses.length));
    const due = met.filter((goal) => goal !== wanted && isDue(goal)).sort((one, other) => one.flips - other.flips);
    if (wanted?.witnesses?.length === 0 && met.includes(wanted)) due.unshift(wanted);
    for (const goal of due.slice(0, FLIPS_PER_INPUT)) {
      goal.flips++;
      if (!this.agrees(input, budget.run(goal.subject, input, 1000 + 3 * run.steps, goal.id), run))
        goal.witnesses?.push(entry);
    }
  }

  private suspect(sample: Sample, { isCutShort }: Run, isNewPath: boolean): void {
    const kind = isCutShort ? "endless" : "wrong";
    if (this.setup.isLoose ? isNewPath : this.suspects[kind].length < MOST_SUSPECTS[kind])
      this.suspects[kind].push(sample);
  }

  /** Runs an input, and learns from it. A listed example comes with no tape. */
  visit(
    found: Sample | { input: Input } | undefined,
    { look, isByChance = false, isRequired = false }: Visit = {},
  ): void {
    if (!found) return;
    const { base, answer, flips } = this.setup;
    const { budget, counts } = this;
    const { input } = found;
    const sample = "tape" in found ? found : undefined;
    const isNew = this.seen.add(input);
    this.repeats = isNew ? 0 : this.repeats + 1;
    const before = budget.spent;
    const expected = isNew || look ? budget.runNew(base, input, !isRequired) : undefined;
    if (!expected) return;
    const actual =
      answer && budget.run(answer, input, Math.min(budget.mostSteps, ENDLESS.steps + ENDLESS.factor * expected.steps));
    const entry = { sample, work: budget.spent - before };
    const news = isNew ? this.coverage.record(entry, isByChance) : undefined;
    look?.();
    if (!news) return;
    counts.run++;
    counts.byChance += Number(isByChance);
    this.chanceWork += isByChance ? entry.work : 0;
    if (news.isNewPath) this.lastNewPathAt = counts.run;
    if (expected.output === FAILED) return;
    counts.answered++;
    if (actual && sample && !this.agrees(input, actual, expected)) this.suspect(sample, actual, news.isNewPath);
    if (flips && !answer) this.flipSome(input, entry, news.met, expected, news.isNewPath);
  }

  /** Reads something off the trace of an input. */
  traceOf<Result>(sample: Sample, read: () => Result): Result | undefined {
    let result: Result | undefined;
    this.visit(sample, {
      look() {
        result = read();
      },
    });
    return result;
  }

  measuring(distanceOf: (sample: Sample) => number): Measure {
    return ({ manner, draws }, from) => {
      const sample = this.isPast(1) ? undefined : this.sampleOf({ manner: { ...manner, isFullSize: true }, draws });
      if (!sample) return undefined;
      return hashOf(sample.input) === hashOf(from.input) ? UNCHANGED : { sample, distance: distanceOf(sample) };
    };
  }

  /** Changes an input until it meets a goal, and still meets those that are held. Nothing if that fails. */
  climbTo(goal: Goal, sample: Sample, lines: number, held: Goal[] = []): Sample | undefined {
    const read = (): number => (held.every((other) => lastDistance(other) === 0) ? lastDistance(goal) : Infinity);
    const distanceOf = (other: Sample): number => this.traceOf(other, read) ?? Infinity;
    const reached = climb({ sample, distance: distanceOf(sample) }, lines, this.measuring(distanceOf), this.random);
    return reached.distance === 0 ? reached.sample : undefined;
  }
}
