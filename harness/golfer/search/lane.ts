import type { Random } from "../../core/random.ts";
import type { Clock } from "../clock.ts";
import type { Escape, Repertoire, Strategy } from "../strategy.ts";
import { Archive, type Niche } from "./archive.ts";
import { Examiner, type ExaminerSetup } from "./examiner.ts";
import { Finisher, LARGEST_TO_REWORK } from "./finisher.ts";
import { type Account, Ledger } from "./ledger.ts";
import { type Lineage, lineageOf, type State, stateOf, withoutDetours } from "./lineage.ts";
import { mend, replay } from "./mending.ts";
import type { Budget } from "./schedule.ts";
import { Structures } from "./structures.ts";
import { Walker } from "./walker.ts";

export interface LaneSetup extends Omit<ExaminerSetup, "ledger"> {
  repertoire: Repertoire;
  clock: Clock;
  random: Random;
  onRun(): void;
  /** The one to try first is at the front. */
  starts: Lineage[];
  safeOnly: boolean;
  /** There are no inputs beyond the pool. */
  isComplete: boolean;
  hasOnlyExamples?: boolean;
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
  accounts: Account[];
}

/** Other structures get this share of the steps, while any is left. */
const STRUCTURES_SHARE = 0.3;
/** A restart is a whole descent, so this share of the steps buys only a few dozen. */
const RESTART_SHARE = 0.12;
/** Half of the restarts first polish by a random part of the rules, so that they restructure unlike code. */
const RESTART = { polishChance: 0.5, polishers: 30, mostKicks: 3, growthShare: 0.5 };
/** Charged on top of its steps, so that something that finds nothing to try still uses up its share. */
const LEAST_CHARGE = { restart: 20, escape: 5 };
/** A hop is about two kicks. Small ones are the likeliest to lead anywhere, and a new structure needs room to grow. */
const HOP = {
  extraKicks: 1.2,
  weights: { blind: 40, rule: 52, structure: 8 },
  meanGrowth: { blind: 0.7, rule: 3, structure: 15 },
};
/** A visit usually goes on from where the last one wandered to, and now and then returns to the best. */
const FROM_BEST = 0.2;
/** A new best meets this share of the cases that would confirm it, which catches most faults at little cost. */
const SPOT_CHECK = { share: 1 / 25, leastCases: 60, mostMs: 40, leastIfSlow: 12 };
/** Taking over another lane's changes must not crowd out this lane's own. */
const MERGING_STEPS = 300;
/** With fewer inputs than this, a fault that spoils one result in thousands can get through. */
const PLENTY_CONFIRMED = 20_000;
/** Episodes are random, so only this many in a row with nothing to try show that nothing is left. */
const MOST_IDLE_EPISODES = 200;

/** One search, on one core: it kicks a good program out of its local minimum, shortens it again, and keeps the best. */
export class Lane {
  private readonly setup: LaneSetup;
  private readonly repertoire: Repertoire;
  private readonly random: Random;
  private readonly ledger: Ledger;
  private readonly examiner: Examiner;
  private readonly walker: Walker;
  private readonly finisher: Finisher;
  private readonly archive: Archive;
  private readonly structures: Structures;
  private structureSteps = 0;
  private readonly untried: State[];
  private readonly tidied: State[] = [];
  private readonly escapeSteps = new Map<Escape, number>();
  private restartSteps = 0;
  /** The end of a round cut short the first descent. */
  private isMidDescent = false;
  private spotChecked = Number.POSITIVE_INFINITY;
  private budget: Budget = { steps: 0 };
  private stepsEnd = 0;

  constructor(setup: LaneSetup) {
    const ledger = new Ledger(setup.clock);
    const examiner = new Examiner({ ...setup, ledger });
    const { isSpent, isLate } = this;
    const hasFewInputs = (): boolean => !setup.isComplete && this.finisher.affordableCases < PLENTY_CONFIRMED;
    this.setup = setup;
    this.repertoire = setup.repertoire;
    this.random = setup.random;
    this.ledger = ledger;
    this.examiner = examiner;
    this.archive = new Archive(setup.random);
    this.walker = new Walker({ ...setup, ledger, examiner, isSpent, isLate, hasFewInputs });
    this.finisher = new Finisher({ ...setup, examiner, walker: this.walker, budget: () => this.budget, isLate });
    this.structures = new Structures({
      walker: this.walker,
      random: setup.random,
      tidying: this.allowed(setup.repertoire.tidying),
      polishing: this.allowed(setup.repertoire.polishing),
      restructuring: this.allowed(this.reasoned),
    });
    this.untried = setup.starts.map(stateOf);
  }

  /** Work done, in about the time of one candidate each. */
  private get steps(): number {
    return this.examiner.steps;
  }

  private readonly isSpent = (): boolean =>
    "steps" in this.budget ? this.steps >= this.stepsEnd : this.setup.clock() >= this.budget.searchUntil;

  private readonly isLate = (): boolean => !("steps" in this.budget) && this.setup.clock() >= this.budget.endBy;

  private mend(state: State): State | undefined {
    return mend(this.examiner, state, this.isLate);
  }

  private allowed(...families: Strategy[][]): Strategy[] {
    return families.flat().filter(({ safety }) => safety === "safe" || !this.setup.safeOnly);
  }

  /** A blind restructuring that failed on a start fails on its descendants too, so only a first descent tries those. */
  private get reasoned(): Strategy[] {
    return this.repertoire.restructuring.filter(({ safety }) => safety !== "blind");
  }

  private opened(state: State): State {
    const next = this.setup.safeOnly ? undefined : this.walker.shortestBy(state, this.repertoire.opening, Infinity);
    return next ? this.opened(next) : state;
  }

  private get spotCheckCases(): number {
    const { screen, tester } = this.setup;
    const usual = Math.max(SPOT_CHECK.leastCases, this.finisher.affordableCases * SPOT_CHECK.share);
    if ("steps" in this.budget || !screen.wholePoolMs) return usual;
    const quick = Math.floor((SPOT_CHECK.mostMs / screen.wholePoolMs) * tester.pool.length);
    return Math.min(usual, Math.max(quick, SPOT_CHECK.leastIfSlow));
  }

  /** Files a program. One that would be the best first meets more cases, so that a wrong one leads nobody astray. */
  private keep(found: State): void {
    const { screen } = this.setup;
    for (let state: State | undefined = found; state; state = this.mend(state)) {
      const score = this.finisher.finished(state).size;
      if (score >= this.spotChecked || screen.confirm(state.code, this.spotCheckCases, this.isLate) !== false) {
        this.spotChecked = Math.min(score, this.spotChecked);
        this.archive.offer(state, score);
        return;
      }
      this.examiner.condemn(state.code);
    }
  }

  private descendInStages(state: State, avoided?: string): State {
    const { walker, random } = this;
    const { tidying, polishing, entangling, moves } = this.repertoire;
    const restructuring = avoided === undefined ? this.repertoire.restructuring : this.reasoned;
    const plain = this.allowed(tidying, random.shuffled(polishing));
    const early = state.size > LARGEST_TO_REWORK ? walker.descend(state, this.allowed(tidying)) : state;
    const tidy = walker.descend(early, this.allowed(restructuring, plain), avoided);
    return walker.descend(tidy, this.allowed(moves, random.shuffled(entangling), plain, restructuring), avoided);
  }

  private begin(start: State): void {
    const sound = this.mend(start);
    if (!sound) return;
    const tidy = this.walker.descend(this.opened(sound), this.allowed(this.repertoire.tidying));
    this.tidied.push(tidy);
    if (tidy.size > LARGEST_TO_REWORK) this.untried.length = 0;
    this.resume(tidy);
    if (tidy.size <= LARGEST_TO_REWORK) this.structures.add(tidy);
  }

  private resume(state: State): void {
    const reached = this.descendInStages(state);
    this.isMidDescent = this.isSpent();
    this.keep(reached);
  }

  /** Goes back to a start, and takes another structure from there. */
  private restart(start: State): void {
    const { walker, random } = this;
    const { tidying, polishing } = this.repertoire;
    let state = this.mend(start);
    if (state && random.chance(RESTART.polishChance))
      state = walker.descend(state, this.allowed(random.shuffled(polishing).slice(0, RESTART.polishers), tidying));
    for (let kicks = 1 + random.below(RESTART.mostKicks); state && kicks > 0; kicks--) {
      const kicked: State | undefined = walker.kick(
        state,
        this.allowed(this.reasoned),
        state.size * RESTART.growthShare,
      );
      state = kicked ? walker.descend(kicked, this.allowed(tidying), state.code) : state;
    }
    if (state) this.keep(this.descendInStages(state, state.parent?.code));
  }

  private hop(from: State): State | undefined {
    const { walker, random } = this;
    const { tidying, polishing, entangling, moves } = this.repertoire;
    const families = { blind: [moves], rule: [polishing, entangling, tidying], structure: [this.reasoned] };
    let state = from;
    for (let kicks = 1 + Math.floor(random.exponential(HOP.extraKicks)); kicks > 0; kicks--) {
      const kind = random.weighted(HOP.weights);
      state = walker.kick(state, this.allowed(...families[kind]), random.exponential(HOP.meanGrowth[kind])) ?? state;
    }
    return state === from ? undefined : state;
  }

  /** Leaves a local minimum by whichever means has had less than its share. */
  private move(from: State): State | undefined {
    const { escapeSteps, steps, walker } = this;
    const isSmall = from.size <= LARGEST_TO_REWORK && !walker.isWary(from);
    const isDue = (one: Escape): boolean =>
      this.allowed([one.strategy]).length > 0 &&
      (isSmall || !one.isForSmallCode) &&
      !(one.fitsAnyExamples && this.setup.hasOnlyExamples) &&
      (escapeSteps.get(one) ?? 0) <= steps * one.share;
    const due = this.repertoire.escapes.find(isDue);
    if (!due) return this.hop(from);
    const moved = walker.escape(from, due);
    escapeSteps.set(due, (escapeSteps.get(due) ?? 0) + this.steps - steps + LEAST_CHARGE.escape);
    return moved;
  }

  private visit(niche: Niche): void {
    const { examiner, random } = this;
    const { tidying, polishing, entangling, moves } = this.repertoire;
    const from = random.chance(FROM_BEST) ? niche.best : niche.walker;
    if (!examiner.isSound(niche.best) || !examiner.isSound(from)) {
      this.discredit(niche);
    } else if (this.isMidDescent) {
      this.resume(this.archive.shortest?.best ?? from);
    } else {
      const moved = this.move(from);
      const strategies = moved && random.shuffled(this.allowed(tidying, this.reasoned, polishing, entangling, moves));
      if (moved && strategies) this.keep(this.walker.descend(moved, strategies, from.code));
    }
  }

  private episode(): void {
    const { steps } = this;
    const start = this.untried.shift();
    const tidy = this.random.pick(this.tidied);
    if (start) {
      this.begin(start);
    } else if (this.structures.hasMore && !this.isMidDescent && this.structureSteps < steps * STRUCTURES_SHARE) {
      const found = this.structures.tryNext();
      if (found) this.keep(this.descendInStages(found.clean, found.from.code));
      this.structureSteps += this.steps - steps;
    } else if (tidy && tidy.size <= LARGEST_TO_REWORK && this.restartSteps < steps * RESTART_SHARE) {
      this.restart(tidy);
      this.restartSteps += this.steps - steps + LEAST_CHARGE.restart;
    } else {
      const niche = this.archive.visit();
      if (niche) this.visit(niche);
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
    const { examiner } = this;
    const finishing = this.repertoire.finishing.name;
    const theirs = stateOf(lineage.slice(0, lineage.findLastIndex(({ rule }) => rule !== finishing) + 1));
    const ours = this.archive.shortest?.best;
    const sound = theirs.code !== ours?.code && (ours ? examiner.isSound(theirs) && theirs : this.mend(theirs));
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
    if (examiner.isSound(better)) this.keep(replay(examiner, better, steps.slice(Math.max(0, fork)), isOver));
  }

  private confirmBest(): void {
    this.finisher.dropIfUnsound();
    for (let niche = this.archive.shortest; niche && !this.isLate(); niche = this.archive.shortest) {
      if (this.finisher.confirm(niche.best)) return;
      this.discredit(niche);
    }
  }

  /** Rules out a program that an audit rejected. */
  reject(code: string): void {
    this.examiner.condemn(code);
  }

  round(budget: Budget, others: Lineage[]): Findings {
    const { finisher } = this;
    const { screen, tester } = this.setup;
    this.budget = budget;
    if ("steps" in budget) this.stepsEnd += budget.steps;
    let isIdle = false;
    const accounts = this.ledger.over(() => {
      for (const lineage of others) this.adopt(lineage);
      if ("confirms" in budget && budget.confirms === "first") this.confirmBest();
      for (let idle = 0; !this.isSpent() && idle < MOST_IDLE_EPISODES; ) {
        const before = this.steps;
        this.episode();
        idle = this.steps === before ? idle + 1 : 0;
      }
      isIdle = !this.isSpent();
      if ("steps" in budget || budget.confirms === "last" || isIdle) this.confirmBest();
    });
    const [confirmed, leading] = [finisher.confirmed, this.archive.shortest?.best].map(
      (state) => state && withoutDetours(lineageOf(state)),
    );
    const confirmMs = screen.wholePoolMs && (screen.wholePoolMs * finisher.affordableCases) / tester.pool.length;
    return { confirmed, leading, confirmedOn: finisher.confirmedOn, confirmMs, isIdle, accounts };
  }
}
