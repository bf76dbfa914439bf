import type { Program } from "acorn";
import { accept, type Checker } from "../../core/accept.ts";
import type { Input } from "../../core/case.ts";
import type { Terms } from "../../core/terms.ts";
import { FAILED, type Host, type Loaded } from "../../metering/host.ts";
import { instrument, type Probes } from "../../metering/instrument.ts";
import { Meter } from "../../metering/meter.ts";
import { parseScript } from "../../syntax/parse.ts";

export interface PoolCase {
  input: Input;
  expected: unknown;
  /** About the length of the input and the result as text. */
  size: number;
  /** For `Math.random`. */
  seed?: number | undefined;
}

export interface TesterSetup {
  host: Host;
  terms: Terms;
  pool: PoolCase[];
  checker?: Checker | undefined;
  /** The code by whose effort on each case a candidate's is limited. */
  start: string;
  /** Where the start has another form than the candidates. */
  startHost?: Host | undefined;
  /** Called before each run, to show that the process is alive. */
  onRun(): void;
}

/** No limit, in effect: the start has passed the judge, so it ends. */
const MOST_STEPS = 1e9;
const MOST_LENGTH = 2 ** 26;
/** How many times the start's steps a candidate may take, while that keeps it far inside any time limit. */
const SLOWDOWN = 12;
const SLOWDOWN_CEILING = 2e4;
/** Even a start that is slow already leaves this much room, since a shorter form often does a little more. */
const LEAST_SLOWDOWN = 1.5;
/** A start that works through built-ins takes few steps, so any candidate may loop over its input a few times. */
const FREE_STEPS = { always: 120, perSize: 4 };
/** The longest string or list that a candidate may make, unless the start needs this many times as much, or more. */
const LENGTH = { always: 300, perSize: 10, stretch: 100 };
/** A case that was never timed gets this many times the limits of the hardest that was. */
const UNMEASURED_SLACK = 4;

/** A -0, a hole or a stray property compares equal here, but shows when a person prints the result. */
function looksTheSame(actual: unknown, expected: unknown): boolean {
  if (actual === 0) return Object.is(actual, 0) || Object.is(expected, -0);
  if (!Array.isArray(actual) || !Array.isArray(expected)) return true;
  if (Object.keys(actual).length !== Object.keys(expected).length) return false;
  for (let index = 0; index < actual.length; index++) if (!looksTheSame(actual[index], expected[index])) return false;
  return true;
}

/** Runs one candidate on one case of the pool, within limits fitted to that case. */
export class Tester {
  readonly meter = new Meter();
  readonly pool: PoolCase[];
  readonly keepsState: boolean;
  /** The steps that the last run took. */
  stepsTaken = 0;
  private readonly setup: TesterSetup;
  private readonly efforts = new Map<number, { steps: number; longest: number; taken: number }>();
  private greatest = { steps: 0, longest: 0 };
  private isFussy = true;

  constructor(setup: TesterSetup) {
    this.setup = setup;
    this.pool = setup.pool;
    this.keepsState = setup.host.runsFunctions;
  }

  load(code: string, program: Program = parseScript(code), probes?: Probes): Loaded | undefined {
    return this.loadInstrumented(instrument(code, program, this.keepsState, probes));
  }

  loadInstrumented(source: string): Loaded | undefined {
    return this.setup.host.load(source, this.meter.hooks);
  }

  /** Allows from now on what the site allows but a result should not need: an error at the end, a -0, a hole. */
  relax(siteToleratesErrors: boolean): void {
    this.isFussy = false;
    this.setup.host.toleratesErrors = siteToleratesErrors;
  }

  private isRight(actual: unknown, { input, expected }: PoolCase): boolean {
    const { checker, terms } = this.setup;
    if (actual === FAILED) return false;
    try {
      if (Array.isArray(actual)) this.meter.hooks.size(actual);
      const isAccepted = accept({ input, actual, expected }, terms, checker) === true;
      return isAccepted && (!this.isFussy || looksTheSame(actual, expected));
    } catch {
      return false;
    }
  }

  private runWithin(loaded: Loaded, index: number, steps: number, longest: number): unknown {
    this.setup.onRun();
    this.meter.stepsLeft = steps;
    this.meter.longest = longest;
    const { input, seed } = this.pool[index] as PoolCase;
    const actual = loaded.run(input, seed);
    this.stepsTaken = steps - Math.max(this.meter.stepsLeft, 0);
    return this.meter.stepsLeft < 0 ? FAILED : actual;
  }

  private passesWithin(loaded: Loaded, index: number, steps: number, longest: number): boolean {
    return this.isRight(this.runWithin(loaded, index, steps, longest), this.pool[index] as PoolCase);
  }

  /** What the code gives for a case of the screen, right or not. */
  outputOf(loaded: Loaded, index: number, mostSteps?: number): unknown {
    const { steps, longest } = this.efforts.get(index) ?? this.greatest;
    return this.runWithin(loaded, index, mostSteps ?? steps, longest);
  }

  passesUnlimited(loaded: Loaded, index: number): boolean {
    return this.passesWithin(loaded, index, MOST_STEPS, MOST_LENGTH);
  }

  /** Measures the start on a case. It disturbs the globals, so it must not come in the middle of a trial. */
  calibrate(index: number): void {
    if (this.efforts.has(index)) return;
    const { size } = this.pool[index] as PoolCase;
    const { start, startHost } = this.setup;
    const loaded = startHost
      ? startHost.load(instrument(start, parseScript(start), startHost.runsFunctions), this.meter.hooks)
      : this.load(start);
    const passes = (longest: number): boolean => {
      loaded?.reset();
      return !loaded || this.passesWithin(loaded, index, MOST_STEPS, longest);
    };
    const usual = LENGTH.always + LENGTH.perSize * size;
    const longest = [usual, usual * LENGTH.stretch].find(passes) ?? (passes(MOST_LENGTH) ? MOST_LENGTH : usual);
    const taken = this.stepsTaken;
    const steps =
      FREE_STEPS.always +
      FREE_STEPS.perSize * size +
      Math.max(LEAST_SLOWDOWN * taken, Math.min(SLOWDOWN * taken, SLOWDOWN_CEILING));
    this.efforts.set(index, { steps, longest, taken });
    this.greatest = { steps: Math.max(steps, this.greatest.steps), longest: Math.max(longest, this.greatest.longest) };
  }

  /** The steps that the start takes on a case that has been calibrated. */
  costOf(index: number): number {
    return this.efforts.get(index)?.taken ?? 0;
  }

  passes(loaded: Loaded, index: number, mostSteps: number = MOST_STEPS): boolean {
    const effort = this.efforts.get(index);
    const { steps, longest } = effort ?? this.greatest;
    const slack = effort ? 1 : UNMEASURED_SLACK;
    return this.passesWithin(loaded, index, Math.min(steps * slack, mostSteps), longest * slack);
  }
}
