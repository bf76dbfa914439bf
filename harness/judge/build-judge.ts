import type { Case } from "../core/case.ts";
import { matches } from "../core/compare.ts";
import type { Outcome } from "../runner/outcome.ts";
import type { Runner } from "../runner/runner.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Oracle } from "./oracle.ts";
import { type Failure, failureOf, isLimitFailure, resultOf } from "./verdict.ts";

const SHRINK_BUDGET_MS = 3000;

interface Found {
  index: number;
  failure: Failure;
}

/** Judges one build: finds its first failing case, confirms it, and makes it small. */
export class BuildJudge {
  private readonly puzzle: Puzzle;
  private readonly oracle: Oracle;
  private readonly runner: Runner;
  /** True once the fast path has proved unable to model this code. */
  fellBack = false;

  constructor(puzzle: Puzzle, oracle: Oracle, runner: Runner) {
    this.puzzle = puzzle;
    this.oracle = oracle;
    this.runner = runner;
  }

  private async accept(cases: Case[], outcomes: Outcome[]): Promise<(boolean | string)[]> {
    const trials = outcomes.map((outcome, index) => {
      const { input, expected } = cases[index] as Case;
      const result = resultOf(outcome);
      return result && { input, expected, actual: result.value };
    });
    if (!this.puzzle.checker) {
      return trials.map((trial) => trial !== undefined && matches(trial.actual, trial.expected, this.puzzle.terms));
    }
    const verdicts = await this.oracle.check(trials.filter((trial) => trial !== undefined));
    return trials.map((trial) => trial !== undefined && (verdicts.shift() ?? false));
  }

  private async firstFailure(cases: Case[], run: Runner["exact"]): Promise<Found | undefined> {
    for (let done = 0; done < cases.length; ) {
      const rest = cases.slice(done);
      const outcomes = await run(rest.map(({ input }) => input));
      const accepted = await this.accept(rest, outcomes);
      for (const [offset, outcome] of outcomes.entries()) {
        const failure = failureOf(this.puzzle.terms, rest[offset] as Case, outcome, accepted[offset] ?? false);
        if (failure) return { index: done + offset, failure };
      }
      done += outcomes.length;
    }
    return undefined;
  }

  private async failureIn(cases: Case[]): Promise<Found | undefined> {
    return this.firstFailure(cases, this.runner.exact);
  }

  /** Runs a case as the site would, and a function a second time. */
  private async alone(tested: Case): Promise<Failure | undefined> {
    const found = await this.failureIn(this.puzzle.terms.io === "function" ? [tested, tested] : [tested]);
    return found?.index === 1 ? { ...found.failure, kind: "not-reusable", after: [tested] } : found?.failure;
  }

  /** Each case from a fresh start, exactly as the site would run it. */
  async judgeEach(cases: Case[]): Promise<Failure | undefined> {
    if (this.puzzle.terms.io !== "function") return (await this.failureIn(cases))?.failure;
    for (const tested of cases) {
      const failure = await this.alone(tested);
      if (failure) return failure;
    }
    return undefined;
  }

  /** A function failed after other calls: is it the input, or what came before? */
  private async blame(cases: Case[], { index, failure }: Found): Promise<Failure> {
    const failed = cases[index] as Case;
    const onItsOwn = index === 0 ? failure : await this.alone(failed);
    if (onItsOwn) return onItsOwn;
    if (isLimitFailure(failure)) return { ...failure, detail: `on call ${index + 1}, though not on its own` };
    for (const earlier of cases.slice(0, index).reverse().slice(0, 20)) {
      const found = await this.failureIn([earlier, failed]);
      if (found?.index === 1) return { ...found.failure, kind: "not-reusable", after: [earlier] };
    }
    return { ...failure, kind: "not-reusable", detail: `after ${index} other calls` };
  }

  /** Many cases, quickly: a function is called on each in turn, and a program takes the fast path while it can. */
  async judgeBulk(cases: Case[]): Promise<Failure | undefined> {
    const { fast } = this.runner;
    if (fast && !this.fellBack) {
      const suspect = await this.firstFailure(cases, fast);
      if (!suspect) return undefined;
      const confirmed = await this.alone(cases[suspect.index] as Case);
      if (confirmed) return confirmed;
      this.fellBack = true;
    }
    const found = await this.failureIn(cases);
    return found && this.puzzle.terms.io === "function" ? this.blame(cases, found) : found?.failure;
  }

  /** The same kind of failure on the smallest input that can be found in a few seconds. */
  async shrink(failure: Failure): Promise<Failure> {
    const origin = failure.failed?.origin;
    const dependsOnOthers = failure.kind === "not-reusable" && failure.after?.[0] !== failure.failed;
    if (origin?.kind !== "generated" || dependsOnOthers) return failure;
    const fast = this.fellBack ? undefined : this.runner.fast;
    let smallest = failure;
    await this.oracle.shrink(origin.draw, SHRINK_BUDGET_MS, async (smaller) => {
      const found = fast ? (await this.firstFailure([smaller], fast))?.failure : await this.alone(smaller);
      if (found?.kind === failure.kind) smallest = found;
      return smallest === found;
    });
    if (!fast || smallest === failure) return smallest;
    return (await this.alone(smallest.failed as Case)) ?? failure;
  }
}
