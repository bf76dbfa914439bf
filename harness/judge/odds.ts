import type { Case } from "../core/case.ts";
import { Alarm, type Difference, greatestDifference } from "../core/odds/difference.ts";
import { count, isCountable, type Tally, totalOf } from "../core/odds/tally.ts";
import { Random } from "../core/random.ts";
import { plural, showValue } from "../core/text.ts";
import { inputKey } from "../core/values.ts";
import { weightOf } from "../core/weight.ts";
import type { Oracle } from "./oracle.ts";
import type { Failure } from "./verdict.ts";

/** Runs the answer on each case, and hands over each output unless some run fails. */
export type Sampling = (
  cases: Case[],
  isInTurn: boolean,
  onOutput: (index: number, output: unknown) => void,
) => Promise<Failure | undefined>;

/** For the rough tests and for the close ones. Together, a fair answer fails a check less than once in a million. */
const FALSE_ALARM = 4e-7;
/** Every input gets this many runs of the answer, which shows where it is worth a closer look. */
const ROUGH_RUNS = 24;
/** A close test makes the first two of these numbers of runs, and the third if they leave a doubt. */
const CLOSE_RUNS = [400, 6000, 80_000];
/** A surprise that a fair answer gives about one time in twenty. */
const DOUBTFUL = 0;
/** The reference is quicker to run, and a larger sample of it makes an output that it lacks more telling. */
const REFERENCE_RUNS = { usual: 3, forStrangers: 50 };
/** The inputs that are tested closely: the first listed, the lightest, the heaviest that is still light, and the most suspect. */
const CLOSE = { listed: 4, lightest: 1, heaviest: 1, suspects: 3, mostWeight: 300 };
/** Slow code gets fewer runs, which the report then says. */
const MOST_MS = { sample: 8000, rough: 6000, all: 25_000 };
const LEAST_TELLING_RUNS = 3000;

function describe({ trait, relation, value, answer, reference }: Difference): string {
  const rate = ([part, total]: [number, number]): string =>
    `${((100 * part) / total).toPrecision(3)}% of ${plural(total, "run")}`;
  const other = reference[0] === 0 ? `never in ${plural(reference[1], "run")}` : `in ${rate(reference)}`;
  return `${trait} ${relation} ${showValue(value, 60)} in ${rate(answer)}, and the reference's ${other}`;
}

/** Compares the odds of a random answer's outputs with the reference's. */
export class Odds {
  private readonly oracle: Oracle;
  private readonly sampling: Sampling;
  private readonly seeds: Random;
  private readonly alarms = { rough: new Alarm(FALSE_ALARM), close: new Alarm(FALSE_ALARM) };
  private readonly seen = new Set<string>();
  private kept: { tested: Case; surprise: number; weight: number }[] = [];
  private roughMs = 0;
  private readonly reach = { rough: 0, close: 0, leastRuns: Infinity, uncountable: 0 };

  constructor(oracle: Oracle, sampling: Sampling, seed: number) {
    this.oracle = oracle;
    this.sampling = sampling;
    this.seeds = new Random(~seed);
  }

  /** What was tested, and what was not. */
  get notes(): string[] {
    const { rough, close, leastRuns, uncountable } = this.reach;
    if (close === 0) return [];
    const others = rough > close ? `, and roughly on ${(rough - close).toLocaleString("en-US")} more` : "";
    const legality = this.oracle.setup.checker
      ? "checker.ts decides what is legal"
      : "nothing says whether each is legal; a checker.ts would";
    return [
      `odds were compared closely on ${plural(close, "input")}${others}`,
      ...(leastRuns < LEAST_TELLING_RUNS
        ? [`slow code got as few as ${plural(leastRuns, "run")} on an input, so a bias may have gone unseen`]
        : []),
      ...(uncountable > 0
        ? [
            `on ${uncountable} of those the outputs are too many to count, so the odds of each were not tested, only those of their sizes, ranges and first items; ${legality}`,
          ]
        : []),
    ];
  }

  private ofReference(cases: Case[], times: number): Promise<Tally[]> {
    return this.oracle.tally(
      cases.map(({ input }) => input),
      times,
      this.seeds.below(2 ** 31),
    );
  }

  private async ofAnswer(tested: Case, runs: number, isInTurn: boolean): Promise<Tally | Failure> {
    const tally: Tally = new Map();
    const until = performance.now() + MOST_MS.sample;
    for (let done = 0; done < runs && performance.now() < until; ) {
      const batch = Array<Case>(Math.min(runs - done, 8 + done, 10_000)).fill(tested);
      const failure = await this.sampling(batch, isInTurn, (_, output) =>
        count(tally, output, this.oracle.setup.terms),
      );
      if (failure) return failure;
      done += batch.length;
    }
    return tally;
  }

  private keep(found: typeof this.kept): void {
    const all = [...this.kept, ...found];
    const light = all
      .filter(({ weight }) => weight <= CLOSE.mostWeight)
      .sort((one, other) => one.weight - other.weight);
    const suspects = all.sort((one, other) => other.surprise - one.surprise).slice(0, CLOSE.suspects);
    this.kept = [...new Set([...suspects, ...light.slice(0, CLOSE.lightest), ...light.slice(-CLOSE.heaviest)])];
  }

  /** A rough test of each input that has had none. */
  async screen(cases: Case[]): Promise<Failure | undefined> {
    const fresh = cases.filter(({ input }) => this.seen.size < this.seen.add(inputKey(input)).size);
    for (let done = 0; done < fresh.length && this.roughMs < MOST_MS.rough; ) {
      const started = performance.now();
      const batch = fresh.slice(done, done + Math.min(1 + this.reach.rough, 100));
      const tallies = batch.map((): Tally => new Map());
      const onOutput = (index: number, output: unknown): void =>
        count(tallies[Math.floor(index / ROUGH_RUNS)] as Tally, output, this.oracle.setup.terms);
      const [failure, references] = await Promise.all([
        this.sampling(
          batch.flatMap((tested) => Array<Case>(ROUGH_RUNS).fill(tested)),
          false,
          onOutput,
        ),
        this.ofReference(batch, ROUGH_RUNS * REFERENCE_RUNS.usual),
      ]);
      if (failure) return failure;
      const differences = tallies.map((tally, at) => greatestDifference(tally, references[at] as Tally));
      for (const [at, difference] of differences.entries())
        if (this.alarms.rough.isRaisedBy(difference))
          return { kind: "wrong", failed: batch[at], detail: describe(difference) };
      this.keep(
        batch.map((tested, at) => ({
          tested,
          surprise: differences[at]?.surprise ?? -Infinity,
          weight: weightOf([tested.input, tested.expected]),
        })),
      );
      this.reach.rough += batch.length;
      this.roughMs += performance.now() - started;
      done += batch.length;
    }
    return undefined;
  }

  private async testClosely(tested: Case, isInTurn: boolean): Promise<Failure | undefined> {
    const { reach } = this;
    for (const [rung, runs] of CLOSE_RUNS.entries()) {
      const tally = await this.ofAnswer(tested, runs, isInTurn);
      if (!(tally instanceof Map)) return tally;
      const made = totalOf(tally);
      let [reference] = (await this.ofReference([tested], made * REFERENCE_RUNS.usual)) as [Tally];
      const hasStranger = isCountable(reference) && [...tally.keys()].some((key) => !reference.has(key));
      if (hasStranger && rung > 0)
        [reference] = (await this.ofReference([tested], made * REFERENCE_RUNS.forStrangers)) as [Tally];
      const difference = greatestDifference(tally, reference);
      const surprise = difference?.surprise ?? -Infinity;
      if (this.alarms.close.isRaisedBy(difference))
        return { kind: isInTurn ? "not-reusable" : "wrong", failed: tested, detail: describe(difference) };
      const isCertain = tally.size === 1 && reference.size === 1 && rung > 0;
      const isLast =
        made < runs || isCertain || rung === CLOSE_RUNS.length - 1 || (rung > 0 && !hasStranger && surprise < DOUBTFUL);
      if (!isLast) continue;
      reach.leastRuns = Math.min(reach.leastRuns, made);
      reach.uncountable += Number(!isInTurn && !isCountable(reference));
      break;
    }
    return undefined;
  }

  /** The close tests. A function that may keep state is also called again and again. */
  async conclude(listed: Case[], mayKeepState: () => boolean): Promise<Failure | undefined> {
    const until = performance.now() + MOST_MS.all;
    const chosen = [...listed.slice(0, CLOSE.listed), ...this.kept.map(({ tested }) => tested)];
    for (const tested of new Map(chosen.map((one) => [inputKey(one.input), one])).values()) {
      if (performance.now() > until) break;
      const failure =
        (await this.testClosely(tested, false)) ?? (mayKeepState() ? await this.testClosely(tested, true) : undefined);
      if (failure) return failure;
      this.reach.close++;
    }
    return undefined;
  }
}
