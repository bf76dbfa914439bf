import type { Clock } from "../clock.ts";
import type { Repertoire } from "../strategy.ts";
import type { Screen } from "../testing/screen.ts";
import type { Tester } from "../testing/tester.ts";
import type { Examiner } from "./examiner.ts";
import type { State } from "./lineage.ts";
import { plainest } from "./plainness.ts";
import type { Budget } from "./schedule.ts";
import type { Walker } from "./walker.ts";

export interface FinisherSetup {
  repertoire: Repertoire;
  clock: Clock;
  walker: Walker;
  examiner: Examiner;
  tester: Tester;
  screen: Screen;
  safeOnly: boolean;
  budget(): Budget;
  isLate(): boolean;
}

/** Above this size, one descent takes all the time that there is. */
export const LARGEST_TO_REWORK = 500;
/** However slow a program is, fewer inputs than this do not vouch for it. */
const LEAST_CONFIRMED = 1500;
/** Enough to tell a slow `eval` from a quick one. */
const TIMING_CASES = 30;
/** The time is a guess from few cases, so it must fit in this share of what there is. */
const TIMING_MARGIN = 0.5;
/** A confirmation that was cut short still counts if it got this share as far as the last. */
const SHORTEST_CONFIRMATION = 1 / 3;

/** Turns a search's best program into a result: gives it its last rewrites, and confirms it on the pool. */
export class Finisher {
  confirmed: State | undefined;
  confirmedOn = 0;
  private readonly setup: FinisherSetup;

  constructor(setup: FinisherSetup) {
    this.setup = setup;
  }

  /** How many cases there is time to confirm a program on. */
  get affordableCases(): number {
    const { screen, tester } = this.setup;
    const budget = this.setup.budget();
    const share = "steps" in budget ? 1 : Math.min(1, budget.mostConfirmMs / (screen.wholePoolMs ?? 0));
    return Math.min(tester.pool.length, Math.max(LEAST_CONFIRMED, Math.floor(tester.pool.length * share)));
  }

  /** A large program's descent may never reach its renaming, and `eval` would save little and slow every test down. */
  finished(state: State): State {
    const { walker, safeOnly, repertoire } = this.setup;
    const isLarge = state.size > LARGEST_TO_REWORK;
    if (!isLarge && (safeOnly || !state.code.includes("return"))) return state;
    const next = walker.shortestBy(state, isLarge ? repertoire.renaming : repertoire.finishing, -1);
    return next ? this.finished(next) : state;
  }

  /** The finished form, unless its `eval` runs so often that there would be no time to confirm it. */
  private confirmable(state: State, finished: State): State {
    const { screen, tester, isLate, clock, repertoire } = this.setup;
    const budget = this.setup.budget();
    if ("steps" in budget || finished.rule !== repertoire.finishing.name) return finished;
    const usualMs = screen.wholePoolMs;
    screen.confirm(finished.code, TIMING_CASES, isLate);
    const leastMs = (screen.wholePoolMs ?? 0) * Math.min(1, LEAST_CONFIRMED / tester.pool.length);
    if (leastMs < Math.min(budget.mostConfirmMs, budget.endBy - clock()) * TIMING_MARGIN) return finished;
    screen.wholePoolMs = usualMs;
    return state;
  }

  dropIfUnsound(): void {
    if (this.confirmed && !this.setup.examiner.isSound(this.confirmed))
      [this.confirmed, this.confirmedOn] = [undefined, 0];
  }

  /** Makes this the confirmed program if it is shorter, and passes enough cases in time. False if it proves wrong. */
  confirm(best: State): boolean {
    const { walker, examiner, screen, safeOnly, isLate, repertoire } = this.setup;
    const sizeToBeat = this.confirmed?.size ?? Number.POSITIVE_INFINITY;
    const finishedBest = this.finished(best);
    if (finishedBest.size >= sizeToBeat) return true;
    const plain = safeOnly || best.size > LARGEST_TO_REWORK ? best : plainest(walker, repertoire.plainer, best);
    const finishedPlain = plain === best ? finishedBest : this.finished(plain);
    const isPlainAsShort = finishedPlain.size <= finishedBest.size;
    const state = isPlainAsShort ? this.confirmable(plain, finishedPlain) : this.confirmable(best, finishedBest);
    if (state.size >= sizeToBeat) return true;
    const count = this.affordableCases;
    const passed = examiner.isSound(best) && screen.confirm(state.code, count, isLate);
    if (passed === false) {
      examiner.condemn(state.code);
      return false;
    }
    const isEnough = passed >= Math.min(count, Math.max(LEAST_CONFIRMED, this.confirmedOn * SHORTEST_CONFIRMATION));
    if (isEnough) [this.confirmed, this.confirmedOn] = [state, passed];
    return true;
  }
}
