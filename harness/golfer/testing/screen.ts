import type { Loaded } from "../../metering/host.ts";
import type { Clock } from "../clock.ts";
import type { Tester } from "./tester.ts";

/** Cases of the pool to run in order from a fresh start. A wrong second call takes two to show. */
export type Trial = number[];

/** Every right candidate runs them all, so the one that has gone longest without a catch is dropped. */
const MOST_TRIALS = 120;
/** New trials tend to be long, so they wait behind this many quick ones until they prove their worth. */
const NEW_TRIAL_PLACE = 3;
/** A trial of more steps than this waits in reserve, as long as this many quicker ones are left. A short check meets few of them. */
const RESERVE = { steps: 400, leastOthers: 6, shareOfCases: 1 / 4 };
/** In a hurry, a candidate gets this many steps, and this many times those of its parent. */
const PACE = { steps: 30, factor: 2 };
/** First calls are several times as slow, so they are this share of a confirmation. The audit makes every call one. */
const CONFIRMING_FIRST_CALLS = { share: 1 / 8, least: 60, most: 1000 };
/** A whole confirmation also has its first calls to make. */
const TIME_MARGIN = 1.1;
/** How many of the leading trials also run on their own, as a function's very first call. */
const FIRST_CALLS = 2;
/** Stale state is nearly always from the last call or two. */
const LONGEST_HISTORY = 16;
const HISTORY_LENGTHS = [1, 2, 4, LONGEST_HISTORY];

export interface Counterexample {
  trial: Trial;
  /** It exposed a fault that shows only from a fresh start. */
  needsFreshStart: boolean;
}

/** For some cases of the pool, a tighter limit on steps than the usual one. */
export type Pace = Map<number, number>;

/** The few trials that every candidate meets, the latest to catch one first, and the pool behind them. */
export class Screen {
  /** Counterexamples found here that other searches have not yet been told of. */
  readonly news: Counterexample[] = [];
  /** Grows with every new trial, so that an earlier pass can be known to be stale. */
  version = 0;
  /** What the whole pool would take, to judge by the last program to pass a part of it. */
  wholePoolMs: number | undefined;
  private readonly tester: Tester;
  private readonly clock: Clock;
  private entries: Counterexample[] = [];
  /** Slow trials that have caught nothing here. Only a program that is to be confirmed meets them. */
  private reserve: Counterexample[] = [];
  private cursor = 0;

  constructor(tester: Tester, clock: Clock) {
    this.clock = clock;
    this.tester = tester;
  }

  get cases(): number[] {
    return [...this.entries, ...this.reserve].map(({ trial }) => trial.at(-1) as number);
  }

  /** Takes in trials from elsewhere. Quick ones show nearly every fault that slow ones do. */
  addAll(entries: Counterexample[]): void {
    const { tester } = this;
    for (const index of entries.flatMap(({ trial }) => trial)) tester.calibrate(index);
    const costOf = ({ trial }: Counterexample): number => trial.reduce((sum, index) => sum + tester.costOf(index), 0);
    const costs = [...this.entries, ...entries].map(costOf).sort((one, other) => one - other);
    const most = Math.max(RESERVE.steps, costs[RESERVE.leastOthers - 1] ?? Number.POSITIVE_INFINITY);
    for (const entry of entries) {
      if (costOf(entry) <= most) this.add(entry);
      else this.reserve = [entry, ...this.reserve].slice(0, MOST_TRIALS);
    }
  }

  private add(entry: Counterexample): void {
    const same = this.entries.find(({ trial }) => trial.join() === entry.trial.join());
    const others = this.entries.filter((other) => other !== same).slice(0, MOST_TRIALS);
    this.entries = others.toSpliced(NEW_TRIAL_PLACE, 0, {
      ...entry,
      needsFreshStart: entry.needsFreshStart || !!same?.needsFreshStart,
    });
    this.version++;
  }

  private failsTrial(loaded: Loaded, trial: Trial, pace?: Pace): boolean {
    for (const index of trial) if (!this.tester.passes(loaded, index, pace?.get(index))) return true;
    return false;
  }

  private promote(position: number): false {
    // Halfway, so that one lucky catch does not put a slow trial before every candidate.
    if (position > 0) this.entries.splice(position >> 1, 0, ...this.entries.splice(position, 1));
    return false;
  }

  /** Limits that allow a little more than this program takes on the leading trials. */
  paceOf(loaded: Loaded | undefined, count: number): Pace {
    const pace: Pace = new Map();
    loaded?.reset();
    for (const index of this.entries.slice(0, count).flatMap(({ trial }) => trial)) {
      if (loaded && this.tester.passes(loaded, index))
        pace.set(index, PACE.steps + PACE.factor * this.tester.stepsTaken);
    }
    return pace;
  }

  /** With `count`, only that many of the leading trials are run. */
  passes(loaded: Loaded | undefined, count: number = this.entries.length, pace?: Pace): boolean {
    if (!loaded) return false;
    const { entries } = this;
    loaded.reset();
    for (let position = 0; position < Math.min(count, entries.length); position++) {
      if (this.failsTrial(loaded, (entries[position] as Counterexample).trial, pace)) return this.promote(position);
    }
    if (!this.tester.keepsState) return true;
    for (let position = 0; position < entries.length; position++) {
      const { trial, needsFreshStart } = entries[position] as Counterexample;
      if (position >= FIRST_CALLS && !needsFreshStart) continue;
      if (position > 0) loaded.reset();
      if (this.failsTrial(loaded, trial)) return this.promote(position);
    }
    return true;
  }

  /** Runs only the largest cases, which put each expression to the most use. */
  passesLargest(loaded: Loaded | undefined, count: number): boolean {
    const sizeAt = (index: number): number => this.tester.pool[index]?.size ?? 0;
    const largest = this.cases.sort((one, other) => sizeAt(other) - sizeAt(one)).slice(0, count);
    loaded?.reset();
    return !!loaded && !this.failsTrial(loaded, largest);
  }

  /** Makes a trial of the shortest history that shows the failure again, and says whether there was one. */
  private learn(loaded: Loaded, history: number[], fromFreshStart: boolean): boolean {
    for (const length of HISTORY_LENGTHS) {
      const trial = history.slice(-length);
      for (const index of trial) this.tester.calibrate(index);
      loaded.reset();
      if (!this.failsTrial(loaded, trial)) continue;
      const entry = { trial, needsFreshStart: fromFreshStart || length > 1 };
      this.add(entry);
      this.news.push(entry);
      return true;
    }
    return false;
  }

  /**
   * Runs `count` cases of the pool, or fewer if `isLate` says so, and gives how many passed; false on a failure. A
   * function meets each case after others, and now and then one more as its first call.
   */
  confirm(code: string, count: number, isLate: () => boolean): number | false {
    const { tester } = this;
    const loaded = tester.load(code);
    if (!loaded) return false;
    const caught = this.reserve.slice(0, count * RESERVE.shareOfCases).find(({ trial, needsFreshStart }, position) => {
      if (position === 0 || needsFreshStart) loaded.reset();
      return !isLate() && this.failsTrial(loaded, trial);
    });
    if (caught) {
      this.reserve = this.reserve.filter((entry) => entry !== caught);
      this.add(caught);
      return false;
    }
    const total = Math.min(count, tester.pool.length);
    const started = this.clock();
    let history: number[] = [];
    const fails = (index: number, isFirstCall: boolean): boolean => {
      if (isFirstCall) loaded.reset();
      history = isFirstCall ? [index] : [...history.slice(1 - LONGEST_HISTORY), index];
      if (tester.passes(loaded, index)) return false;
      const ranOutOfSteps = tester.meter.stepsLeft < 0;
      return this.learn(loaded, history, isFirstCall) || !ranOutOfSteps;
    };
    // First calls come together, as each fresh start throws away the code that the engine has optimised.
    const { share, least, most } = CONFIRMING_FIRST_CALLS;
    const firstCalls = tester.keepsState ? Math.min(total, Math.max(least, Math.min(total * share, most))) : 0;
    for (let done = 0; done < firstCalls && !isLate(); done++) {
      if (fails((this.cursor + done) % tester.pool.length, true)) return false;
    }
    let passed = 0;
    for (; passed < total && !isLate(); passed++) if (fails(this.cursor++ % tester.pool.length, false)) return false;
    if (passed > 0)
      this.wholePoolMs = ((this.clock() - started) / (passed + firstCalls)) * tester.pool.length * TIME_MARGIN;
    return passed;
  }
}
