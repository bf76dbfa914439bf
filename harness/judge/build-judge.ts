import type { Acceptance } from "../core/accept.ts";
import type { Case } from "../core/case.ts";
import { channelOf } from "../core/conventions/form.ts";
import type { Terms } from "../core/terms.ts";
import { isStackOverflow, type Outcome } from "../runner/outcome.ts";
import type { Run, Runner } from "../runner/runner.ts";
import { Expectations } from "./expectations.ts";
import { Odds, type Sampling } from "./odds.ts";
import type { Oracle } from "./oracle.ts";
import { type Failure, failureOf, isLimitFailure, resultOf } from "./verdict.ts";

const SHRINK_BUDGET_MS = 3000;
/** How many of the calls before a failing one are tried as its only cause. */
const BLAMED_CALLS = 20;
/** Code that may differ from run to run is run this often in all, or for this long. */
const REPEATS = { runs: 2000, ms: 2000, leastRuns: 24 };
/** State that spoils a later call nearly always spoils most, so a function this slow on a batch is reused on a share of it. */
const SLOW = { ms: 250, share: 0.2, leastCases: 30 };
const SOURCES_OF_CHANCE = /\brandom|\bDate\b(?!\s*[(.]\s*[^)n])|performance|hrtime|uptime|crypto|\bpid\b/;

interface Found {
  index: number;
  failure: Failure;
}

/** Judges one build: finds its first failing case, confirms it, and makes it small. */
export class BuildJudge {
  /** True once the fast path has proved unable to model this code. */
  fellBack = false;
  private readonly terms: Terms;
  private readonly oracle: Oracle;
  private readonly runner: Runner;
  private readonly expectations: Expectations;
  private readonly odds: Odds | undefined;
  private runs = 0;
  private hasRunFast = false;

  constructor(oracle: Oracle, runner: Runner, seed: number = 0) {
    const { terms, reference } = oracle.setup;
    this.expectations = new Expectations(oracle, runner.form, runner.code);
    this.odds = terms.challenge === "random" && reference ? new Odds(oracle, this.sampling, seed) : undefined;
    this.terms = terms;
    this.oracle = oracle;
    this.runner = runner;
  }

  /** What a pass does not cover. */
  get limitations(): string[] {
    const { shortfall } = this.expectations;
    return [...(shortfall ? [shortfall] : []), ...(this.odds?.notes ?? [])];
  }

  /** A function that prints without end never returns, and so is never called again. */
  get isReused(): boolean {
    return this.runner.io === "function" && !String(channelOf(this.runner.form)).startsWith("endless-printed");
  }

  private get fast(): Run | undefined {
    return this.fellBack ? undefined : this.runner.fast;
  }

  private async accept(cases: Case[], outcomes: Outcome[]): Promise<Acceptance[]> {
    const comparands = outcomes.map((outcome, index) => {
      const { input, expected } = cases[index] as Case;
      const result = resultOf(outcome);
      return result && { input, expected, actual: result.value };
    });
    const verdicts = (await this.oracle.accept(comparands.filter((one) => one !== undefined))).values();
    return comparands.map((one) => one !== undefined && (verdicts.next().value ?? false));
  }

  private async firstFailure(given: Case[], run: Run, onOutput?: Parameters<Sampling>[2]): Promise<Found | undefined> {
    const { expectations } = this;
    const needed = expectations.needed(given);
    await expectations.prepare(needed);
    const cases = needed.map(expectations.caseFor);
    for (let done = 0; done < cases.length; ) {
      const rest = cases.slice(done);
      const outcomes = await run(rest.map(({ input }) => input));
      const accepted = await this.accept(rest, outcomes);
      this.runs += outcomes.length;
      for (const [offset, outcome] of outcomes.entries()) {
        const failure = failureOf(this.terms, rest[offset] as Case, outcome, accepted[offset] ?? false);
        const index = needed === given ? done + offset : given.indexOf(needed[done + offset] as Case);
        if (failure) return { index, failure };
        if (outcome.kind !== "skipped") onOutput?.(index, resultOf(outcome)?.value);
      }
      done += outcomes.length;
    }
    return undefined;
  }

  private failureIn(cases: Case[]): Promise<Found | undefined> {
    return this.firstFailure(cases, this.runner.exact);
  }

  private readonly sampling: Sampling = async (cases, isInTurn, onOutput) =>
    (await this.firstFailure(cases, (!isInTurn && this.fast) || this.runner.exact, onOutput))?.failure;

  /** A slip by chance will not come again on request, so it stands as it is. */
  private byChance(failure: Failure | undefined): Failure | undefined {
    if (!failure || !this.runner.usesChance || isLimitFailure(failure)) return undefined;
    return { ...failure, detail: failure.detail ?? "it calls Math.random, and must be right every time" };
  }

  /** Runs a case as the site would, and a function a second time. */
  private async alone(tested: Case): Promise<Failure | undefined> {
    const found = await this.failureIn(this.isReused ? [tested, tested] : [tested]);
    const failure: Failure | undefined =
      found?.index === 1 ? { ...found.failure, kind: "not-reusable", after: [tested] } : found?.failure;
    return this.byChance(found?.failure) ?? failure;
  }

  /** Each case from a fresh start, exactly as the site would run it. */
  async judgeEach(cases: Case[]): Promise<Failure | undefined> {
    if (this.runner.io !== "function") {
      const failure = (await this.failureIn(cases))?.failure;
      return this.byChance(failure) ?? failure;
    }
    for (const tested of this.expectations.needed(cases)) {
      const failure = await this.alone(tested);
      if (failure) return failure;
    }
    return undefined;
  }

  /** Each case from a fresh start, by the fast path while that can model the code. */
  private async judgeAfresh(cases: Case[]): Promise<Failure | undefined> {
    let rest = cases;
    for (let { fast } = this; fast && rest.length > 0; { fast } = this) {
      this.hasRunFast = true;
      const suspect = await this.firstFailure(rest, fast);
      if (!suspect) return undefined;
      const confirmed = this.byChance(suspect.failure) ?? (await this.alone(rest[suspect.index] as Case));
      if (confirmed) return confirmed;
      // The model keeps a margin on the stack, so an overflow there alone says nothing against it.
      if (isStackOverflow(suspect.failure.error)) rest = rest.slice(suspect.index + 1);
      else this.fellBack = true;
    }
    return this.judgeEach(rest);
  }

  /** A function failed after other calls: is it the input, or what came before? */
  private async blame(cases: Case[], { index, failure }: Found): Promise<Failure> {
    const failed = cases[index] as Case;
    const onItsOwn = this.byChance(failure) ?? (index === 0 ? failure : await this.alone(failed));
    if (onItsOwn) return onItsOwn;
    const history = cases.slice(0, index);
    if (isLimitFailure(failure)) return { ...failure, history, detail: `on call ${index + 1}, though not on its own` };
    for (const earlier of history.slice(-BLAMED_CALLS).reverse()) {
      const found = await this.failureIn([earlier, failed]);
      if (found?.index === 1) return { ...found.failure, kind: "not-reusable", after: [earlier] };
    }
    return { ...failure, kind: "not-reusable", history, detail: `after ${index} other calls` };
  }

  /** A function, defined once and called on each case in turn. */
  async judgeInTurn(cases: Case[]): Promise<Failure | undefined> {
    if (!this.isReused) return this.judgeEach(cases);
    const found = await this.failureIn(cases);
    return found && this.blame(cases, found);
  }

  /** For a random challenge, a rough test of the odds on each case. */
  async judgeOdds(cases: Case[]): Promise<Failure | undefined> {
    return this.odds?.screen(cases);
  }

  private readonly mayKeepState = (): boolean => this.isReused && (!this.runner.isStateless || this.fellBack);

  /** Many cases, quickly: each from a fresh start and on a cold stack, and for a function also after the others. */
  async judgeBulk(cases: Case[]): Promise<Failure | undefined> {
    const before = this.runner.busyMs;
    const failure = (await this.judgeAfresh(cases)) ?? (await this.judgeOdds(cases));
    if (failure || !this.mayKeepState()) return failure;
    const isSlow = this.runner.busyMs - before > SLOW.ms && cases.length > SLOW.leastCases;
    return this.judgeInTurn(isSlow ? cases.slice(0, Math.max(SLOW.leastCases, cases.length * SLOW.share)) : cases);
  }

  /** Where code may differ from run to run and has had few runs, runs these cases again and again. */
  async judgeRepeatedly(cases: Case[]): Promise<Failure | undefined> {
    const { code } = this.runner;
    const [first] = cases;
    if (!first) return undefined;
    if (this.odds) return (await this.judgeBulk(cases)) ?? this.odds.conclude(cases, this.mayKeepState);
    // Only the model sees a call of `Math.random` that the text does not show.
    if (!this.hasRunFast && /Math|eval|Function/.test(code)) await this.fast?.([first.input]);
    if (!this.runner.usesChance && !SOURCES_OF_CHANCE.test(code)) return undefined;
    const until = performance.now() + REPEATS.ms;
    for (let count = 4; this.runs < REPEATS.runs && (this.runs < REPEATS.leastRuns || performance.now() < until); ) {
      const repeated = Array.from({ length: count }, (_, index) => cases[(this.runs + index) % cases.length] as Case);
      const failure = await this.judgeAfresh(repeated);
      if (failure) return failure;
      if (this.fast || this.runner.io === "args") count = Math.min(count * 2, 256);
    }
    return undefined;
  }

  /** The same kind of failure on the smallest input that can be found in a few seconds. */
  async shrink(failure: Failure): Promise<Failure> {
    const origin = failure.failed?.origin;
    const dependsOnOthers = failure.history || (failure.after && failure.after[0]?.origin !== origin);
    if (origin?.kind !== "generated" || dependsOnOthers || this.runner.usesChance || this.odds) return failure;
    const fast = this.runner.io === "stdin" ? this.fast : undefined;
    let smallest = failure;
    await this.oracle.shrink(origin.recipe, SHRINK_BUDGET_MS, async (smaller) => {
      const found = fast ? (await this.firstFailure([smaller], fast))?.failure : await this.alone(smaller);
      if (found?.kind === failure.kind)
        smallest = {
          ...found,
          form: failure.form,
          witnesses: failure.witnesses,
          detail: found.detail ?? failure.detail,
        };
      return found?.kind === failure.kind;
    });
    if (!fast || smallest === failure) return smallest;
    const confirmed = await this.alone(smallest.failed as Case);
    return confirmed ? { ...smallest, ...confirmed } : failure;
  }
}
