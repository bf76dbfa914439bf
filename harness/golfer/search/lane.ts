import { Random } from "../../core/random.ts";
import type { Rule } from "../rule.ts";
import { ENTANGLING, FINISHING, MOVES, OPENING, POLISHING, RESTRUCTURING, TIDYING } from "../rules/index.ts";
import type { Budget } from "../schedule.ts";
import { SYNTHESIS, Synthesiser } from "../synthesis/synthesiser.ts";
import type { Pins } from "../testing/pins.ts";
import type { Rerouting } from "../testing/rerouting.ts";
import type { Screen } from "../testing/screen.ts";
import type { Tester } from "../testing/tester.ts";
import { Archive, type Niche } from "./archive.ts";
import { Finisher, LARGEST_TO_REWORK } from "./finisher.ts";
import { type Lineage, lineageOf, type State, stateOf, withoutDetours } from "./lineage.ts";
import { mend, replay } from "./mending.ts";
import { tryPairs } from "./pairs.ts";
import { Walker } from "./walker.ts";

export interface LaneSetup {
  tester: Tester;
  screen: Screen;
  pins: Pins;
  rerouting: Rerouting;
  seed: number;
  /** The starting points, the one to try first at the front. */
  starts: Lineage[];
  safeOnly: boolean;
  /** There are no inputs beyond the pool. */
  isComplete: boolean;
  sizeOf(code: string): number;
}

export interface Findings {
  /** The shortest program that has passed the pool, and on how many of its cases: all, unless it is very slow. */
  confirmed?: Lineage | undefined;
  confirmedOn: number;
  /** The shortest so far, which may have passed only a part of it. */
  leading?: Lineage | undefined;
  /** About how long it takes to confirm a program. */
  confirmMs?: number | undefined;
  /** The round ended early, with nothing left to try. */
  isIdle: boolean;
}

/** The shares of the steps for each way of searching; the rest goes to single changes. */
const SHARES = { restart: 0.17, synthesis: 0.07, pairs: 0.5 };
const MERGING_STEPS = 300;
const PLENTY_CONFIRMED = 20_000;

/** One search, on one core: it kicks a good program out of its local minimum, shortens it again, and keeps the best. */
export class Lane {
  readonly walker: Walker;
  private readonly finisher: Finisher;
  /** The end of a round cut short the first descent. */
  private isMidDescent = false;
  private readonly setup: LaneSetup;
  private readonly random: Random;
  private readonly archive: Archive;
  private readonly synthesiser: Synthesiser;
  private readonly untried: State[];
  private readonly tidied: State[] = [];
  private readonly spent = { restart: 0, synthesis: 0, pairs: 0 };
  private spotChecked = Number.POSITIVE_INFINITY;
  private budget: Budget = { steps: 0 };
  private stepsEnd = 0;

  constructor(setup: LaneSetup) {
    this.setup = setup;
    this.random = new Random(setup.seed);
    this.archive = new Archive(this.random);
    this.walker = new Walker({
      ...setup,
      random: this.random,
      isSpent: () => this.isSpent(),
      isLate: this.isLate,
      hasFewInputs: () => !setup.isComplete && this.finisher.affordableCases < PLENTY_CONFIRMED,
    });
    this.finisher = new Finisher({ ...setup, walker: this.walker, budget: () => this.budget, isLate: this.isLate });
    this.synthesiser = new Synthesiser(setup.tester, setup.screen, this.random);
    this.untried = setup.starts.map(stateOf);
  }

  /** Work done, in about the time of one candidate each. */
  private get steps(): number {
    return this.walker.steps + this.synthesiser.steps;
  }

  private isSpent(): boolean {
    return "steps" in this.budget ? this.steps >= this.stepsEnd : Date.now() >= this.budget.searchUntil;
  }

  private readonly isLate = (): boolean => !("steps" in this.budget) && Date.now() >= this.budget.endBy;

  private mend(state: State): State | undefined {
    return mend(this.walker, state, this.isLate);
  }

  private allowed(...families: Rule[][]): Rule[] {
    return families.flat().filter(({ safety }) => safety === "safe" || !this.setup.safeOnly);
  }

  private opened(state: State): State {
    const splices = this.setup.safeOnly ? [] : this.walker.rewrites(state, OPENING);
    const next = this.walker.shortestOf(state, OPENING, splices, Number.POSITIVE_INFINITY);
    return next ? this.opened(next) : state;
  }

  /** Files a program. One that would be the best first meets more cases, so that a wrong one leads nobody astray. */
  private keep(found: State): void {
    const { screen } = this.setup;
    for (let state: State | undefined = found; state; state = this.mend(state)) {
      const score = this.finisher.finished(state).size;
      const count = Math.max(60, this.finisher.affordableCases / 25);
      if (score >= this.spotChecked || screen.confirm(state.code, count, this.isLate) !== false) {
        this.spotChecked = Math.min(score, this.spotChecked);
        this.archive.offer(state, score);
        return;
      }
      this.walker.condemn(state);
    }
  }

  private descendInStages(state: State, avoided?: string): State {
    const { walker, random } = this;
    const plain = this.allowed(TIDYING, random.shuffled(POLISHING));
    const early = state.size > LARGEST_TO_REWORK ? walker.descend(state, this.allowed(TIDYING)) : state;
    const tidy = walker.descend(early, this.allowed(RESTRUCTURING, plain), avoided);
    return walker.descend(tidy, this.allowed(MOVES, random.shuffled(ENTANGLING), plain, RESTRUCTURING), avoided);
  }

  private begin(start: State): void {
    const sound = this.mend(start);
    if (!sound) return;
    const tidy = this.walker.descend(this.opened(sound), this.allowed(TIDYING));
    this.tidied.push(tidy);
    if (tidy.size > LARGEST_TO_REWORK) this.untried.length = 0;
    this.resume(tidy);
  }

  private resume(state: State): void {
    const reached = this.descendInStages(state);
    this.isMidDescent = this.isSpent();
    this.keep(reached);
  }

  /** Goes back to a start, and takes another structure from there. */
  private restart(start: State): void {
    const { walker, random } = this;
    let state = this.mend(start);
    if (state && random.chance(0.5))
      state = walker.descend(state, this.allowed(random.shuffled(POLISHING).slice(0, 30), TIDYING));
    for (let kicks = 1 + random.below(3); state && kicks > 0; kicks--) {
      const kicked: State | undefined = walker.kick(state, this.allowed(RESTRUCTURING), state.size / 2);
      state = kicked ? walker.descend(kicked, this.allowed(TIDYING), state.code) : state;
    }
    if (state) this.keep(this.descendInStages(state, state.parent?.code));
  }

  private hop(from: State): State | undefined {
    const { walker, random } = this;
    let state = from;
    for (let kicks = 1 + Math.floor(random.exponential(1.2)); kicks > 0; kicks--) {
      const choice = random.next();
      const [rules, growth] =
        choice < 0.4
          ? [MOVES, random.exponential(0.7)]
          : choice < 0.92
            ? [[...POLISHING, ...ENTANGLING, ...TIDYING], random.exponential(3)]
            : [RESTRUCTURING, random.exponential(15)];
      state = walker.kick(state, this.allowed(rules), growth) ?? state;
    }
    return state === from ? undefined : state;
  }

  private synthesise(from: State): State | undefined {
    const splices = this.synthesiser.propose(this.walker.treeOf(from));
    return this.walker.shortestOf(from, SYNTHESIS, splices, 0);
  }

  /** Leaves a local minimum by whichever means has had less than its share. */
  private move(from: State): State | undefined {
    const { spent, steps, setup } = this;
    const pairShare = from.size > LARGEST_TO_REWORK || this.walker.isWary(from) ? 0 : SHARES.pairs;
    const means =
      spent.synthesis < steps * SHARES.synthesis ? "synthesis" : spent.pairs < steps * pairShare ? "pairs" : undefined;
    if (!means || setup.safeOnly) return this.hop(from);
    const moved =
      means === "synthesis" ? this.synthesise(from) : tryPairs(this.walker, from, this.random, () => this.isSpent());
    spent[means] += this.steps - steps + 5;
    return moved;
  }

  private episode(): void {
    const { walker, random, spent, steps } = this;
    const start = this.untried.shift();
    const tidy = random.pick(this.tidied);
    if (start) {
      this.begin(start);
    } else if (tidy && tidy.size <= LARGEST_TO_REWORK && spent.restart < steps * SHARES.restart) {
      this.restart(tidy);
      spent.restart += this.steps - steps + 20;
    } else {
      const niche = this.archive.visit();
      const from = niche && (random.chance(0.2) ? niche.best : niche.walker);
      if (!niche || !from) return;
      if (!walker.isSound(niche.best) || !walker.isSound(from)) {
        this.discredit(niche);
        return;
      }
      if (this.isMidDescent) {
        this.resume(this.archive.shortest?.best ?? from);
        return;
      }
      const moved = this.move(from);
      if (moved) this.keep(walker.descend(moved, this.allowed(random.shuffled(EVERYDAY)), from.code));
    }
  }

  private discredit(niche: Niche): void {
    this.archive.drop(niche);
    this.spotChecked = this.archive.shortest?.score ?? Number.POSITIVE_INFINITY;
    const mended = this.mend(niche.best);
    if (mended) this.keep(mended);
  }

  /** Takes in what another lane found. Its changes may also fit this lane's best, if the program is large. */
  private adopt(lineage: Lineage): void {
    const theirs = stateOf(lineage.slice(0, lineage.findLastIndex(({ rule }) => rule !== FINISHING.name) + 1));
    const ours = this.archive.shortest?.best;
    const sound = theirs.code !== ours?.code && (ours ? this.walker.isSound(theirs) && theirs : this.mend(theirs));
    if (!sound) return;
    this.archive.offer(sound, this.finisher.finished(sound).size);
    if (sound.size <= LARGEST_TO_REWORK) return;
    if (!ours) {
      // This process replaces one that a candidate killed, and need not repeat its first descent.
      this.untried.length = 0;
      this.isMidDescent = true;
      return;
    }
    const [better, other] = ours.size < sound.size ? [ours, sound] : [sound, ours];
    const known = new Set(lineageOf(better).map(({ code }) => code));
    const steps = lineageOf(other);
    const fork = steps.findLastIndex(({ code }) => known.has(code));
    const stop = this.steps + MERGING_STEPS;
    const isOver = (): boolean => this.isSpent() || this.steps > stop;
    if (this.walker.isSound(better)) this.keep(replay(this.walker, better, steps.slice(Math.max(0, fork)), isOver));
  }

  private confirmBest(): void {
    this.finisher.dropIfUnsound();
    for (let niche = this.archive.shortest; niche && !this.isLate(); niche = this.archive.shortest) {
      if (this.finisher.confirm(niche.best)) return;
      this.discredit(niche);
    }
  }

  /** Rules out a program that the real judge rejected. */
  reject(code: string): void {
    this.walker.condemn({ code, size: 0, rule: "" });
  }

  round(budget: Budget, others: Lineage[]): Findings {
    this.budget = budget;
    if ("steps" in budget) this.stepsEnd += budget.steps;
    for (const lineage of others) this.adopt(lineage);
    if ("confirms" in budget && budget.confirms === "first") this.confirmBest();
    for (let idle = 0; !this.isSpent() && idle < 200; ) {
      const before = this.steps;
      this.episode();
      idle = this.steps === before ? idle + 1 : 0;
    }
    const isIdle = !this.isSpent();
    if ("steps" in budget || budget.confirms === "last" || isIdle) this.confirmBest();
    const [confirmed, leading] = [this.finisher.confirmed, this.archive.shortest?.best].map(
      (state) => state && withoutDetours(lineageOf(state)),
    );
    const { screen, tester } = this.setup;
    const confirmMs = screen.wholePoolMs && (screen.wholePoolMs * this.finisher.affordableCases) / tester.pool.length;
    return { confirmed, leading, confirmedOn: this.finisher.confirmedOn, confirmMs, isIdle };
  }
}

const EVERYDAY = [...TIDYING, ...RESTRUCTURING, ...POLISHING, ...ENTANGLING, ...MOVES];
