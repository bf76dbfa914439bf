import { FINISHING } from "../rules/index.ts";
import shortenNames from "../rules/shell/shorten-names.ts";
import type { Budget } from "../schedule.ts";
import type { Screen } from "../testing/screen.ts";
import type { Tester } from "../testing/tester.ts";
import type { State } from "./lineage.ts";
import { plainest } from "./plainness.ts";
import type { Walker } from "./walker.ts";

export interface FinisherSetup {
  walker: Walker;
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
const TIMING_CASES = 30;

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
    const { walker, safeOnly } = this.setup;
    const rule = state.size > LARGEST_TO_REWORK ? shortenNames : FINISHING;
    if (rule === FINISHING && (safeOnly || !state.code.includes("return"))) return state;
    const next = walker.shortestOf(state, rule, walker.rewrites(state, rule), -1);
    return next ? this.finished(next) : state;
  }

  /** The finished form, unless its `eval` runs so often that there would be no time to confirm it. */
  private confirmable(state: State, finished: State): State {
    const { screen, tester, isLate } = this.setup;
    const budget = this.setup.budget();
    if ("steps" in budget || finished.rule !== FINISHING.name) return finished;
    const usualMs = screen.wholePoolMs;
    screen.confirm(finished.code, TIMING_CASES, isLate);
    const leastMs = (screen.wholePoolMs ?? 0) * Math.min(1, LEAST_CONFIRMED / tester.pool.length);
    if (leastMs < Math.min(budget.mostConfirmMs, budget.endBy - Date.now()) / 2) return finished;
    screen.wholePoolMs = usualMs;
    return state;
  }

  dropIfUnsound(): void {
    if (this.confirmed && !this.setup.walker.isSound(this.confirmed))
      [this.confirmed, this.confirmedOn] = [undefined, 0];
  }

  /** Makes this the confirmed program if it is shorter, and passes enough cases in time. False if it proves wrong. */
  confirm(best: State): boolean {
    const { walker, screen, safeOnly, isLate } = this.setup;
    const sizeToBeat = this.confirmed?.size ?? Number.POSITIVE_INFINITY;
    const finishedBest = this.finished(best);
    if (finishedBest.size >= sizeToBeat) return true;
    const plain = safeOnly || best.size > LARGEST_TO_REWORK ? best : plainest(walker, best);
    const finishedPlain = plain === best ? finishedBest : this.finished(plain);
    const isPlainAsShort = finishedPlain.size <= finishedBest.size;
    const state = isPlainAsShort ? this.confirmable(plain, finishedPlain) : this.confirmable(best, finishedBest);
    if (state.size >= sizeToBeat) return true;
    const count = this.affordableCases;
    const passed = walker.isSound(best) && screen.confirm(state.code, count, isLate);
    if (passed === false) {
      walker.condemn(state);
      return false;
    }
    const isEnough = passed >= Math.min(count, Math.max(LEAST_CONFIRMED, this.confirmedOn / 3));
    if (isEnough) [this.confirmed, this.confirmedOn] = [state, passed];
    return true;
  }
}
