import type { Random } from "../../core/random.ts";
import { overlaps, type Splice } from "../../syntax/splice.ts";
import { Tree } from "../../syntax/tree.ts";
import { leastGrowth } from "../growth.ts";
import { editKey, Memory } from "../memory.ts";
import type { Escape, Insight, Strategy } from "../strategy.ts";
import { observe, sampleCalls } from "../testing/observer.ts";
import type { Pace, Screen } from "../testing/screen.ts";
import type { Tester } from "../testing/tester.ts";
import type { Candidate, Examiner } from "./examiner.ts";
import type { Ledger } from "./ledger.ts";
import type { State } from "./lineage.ts";

export interface WalkerSetup {
  tester: Tester;
  screen: Screen;
  examiner: Examiner;
  ledger: Ledger;
  random: Random;
  /** Shows that the process is alive. */
  onRun(): void;
  /** True once the time or the steps for now are spent. */
  isSpent(): boolean;
  /** True once even the time for confirming is spent. */
  isLate(): boolean;
  /** True if there are too few inputs to show a fault that seldom reaches the result of a large program. */
  hasFewInputs(): boolean;
}

interface Analysis {
  tree: Tree;
  insight: Insight;
  edits: Map<Strategy, Splice[]>;
}

/** The growth that is remembered for an edit that does not parse. */
const UNUSABLE = 1e6;
/** From this size up, a test costs so much that edits are tried several at a time. */
const LARGE = 400;
/** The search keeps returning to a few programs. A large one's tree takes much memory. */
const TREES_KEPT = { small: 12, large: 2 };
/** An edit may work once something far from it has changed, so each failure only makes a retry this much less likely. */
const RETRY_DECAY = 0.3;
/** The least chance of a retry: rules have a reason to work, and in large code a retry is dear. */
const LEAST_RETRY = { rule: 0.3, blind: 0.04, large: 0.01 };
/** Most of a rule's edits pass, so several are first tried together. Most blind ones fail. */
const FIRST_GROUP = { rule: 4, blind: 1 };
/** Edits that a kick tries of one strategy before the next. Few blind ones pass. */
const KICK_TRIES = { rule: 4, blind: 12 };
/** Recording an expression runs the code about as often as this many candidates do. */
const STEPS_PER_OBSERVATION = 10;

const kindOf = ({ safety }: Strategy): "rule" | "blind" => (safety === "blind" ? "blind" : "rule");

/** Makes single moves: asks a strategy for its edits, and has the promising ones examined. */
export class Walker {
  private readonly setup: WalkerSetup;
  private readonly examiner: Examiner;
  private readonly growths = new Memory();
  private readonly failures = new Memory();
  private readonly analyses = new Map<string, Analysis>();
  private latest: Analysis | undefined;

  constructor(setup: WalkerSetup) {
    this.setup = setup;
    this.examiner = setup.examiner;
  }

  private analyse(code: string): Analysis {
    const { setup, examiner } = this;
    const tree = new Tree(code);
    const edits = new Map<Strategy, Splice[]>();
    let pace: { limits: Pace; version: number } | undefined;
    const paceNow = (): Pace => {
      if (pace?.version !== setup.screen.version)
        pace = { limits: examiner.paceOf(tree), version: setup.screen.version };
      return pace.limits;
    };
    const insight: Insight = {
      random: setup.random,
      isSpent: setup.isSpent,
      observe(node, companions = []) {
        insight.spend(STEPS_PER_OBSERVATION);
        return observe(setup, tree, node, companions);
      },
      calls() {
        insight.spend(STEPS_PER_OBSERVATION);
        return sampleCalls(setup);
      },
      editsOf(strategy) {
        const found = edits.get(strategy) ?? [...strategy.find(tree, insight)];
        edits.set(strategy, found);
        return found;
      },
      mayPass: (splices, isHurried) => examiner.mayPass(tree, splices, isHurried ? paceNow() : undefined),
      hasFailed: (splice) => (this.failures.get(editKey(code, splice)) ?? 0) > 0,
      spend(steps) {
        examiner.steps += steps;
        setup.onRun();
      },
    };
    return { tree, insight, edits };
  }

  private analysed({ code }: State): Analysis {
    if (this.latest?.tree.code === code) return this.latest;
    const { analyses } = this;
    this.latest = analyses.get(code) ?? this.analyse(code);
    analyses.delete(code);
    analyses.set(code, this.latest);
    if (analyses.size > (code.length < LARGE ? TREES_KEPT.small : TREES_KEPT.large))
      analyses.delete(analyses.keys().next().value as string);
    return this.latest;
  }

  private editsOf(state: State, strategy: Strategy): Splice[] {
    return this.analysed(state).insight.editsOf(strategy);
  }

  isWary(state: State): boolean {
    return state.size >= LARGE && this.setup.hasFewInputs();
  }

  /** Where results alone are weak evidence, an edit must keep the value that it touches, and a blind one must touch one. */
  private keepsValues(state: State, { safety }: Strategy, splice: Splice): boolean {
    if (safety === "safe" || !this.isWary(state)) return true;
    return this.examiner.keepsValue(this.analysed(state).tree, splice) ?? safety !== "blind";
  }

  private note(key: number, hasPassed: boolean): void {
    this.failures.set(key, hasPassed ? 0 : (this.failures.get(key) ?? 0) + 1);
  }

  /** The candidate of an edit, unless it is known to grow too much or is likely to fail again. */
  private promising(
    state: State,
    strategy: Strategy,
    splice: Splice,
    key: number,
    mostGrowth: number,
  ): Candidate | undefined {
    if ((this.growths.get(key) ?? mostGrowth) > mostGrowth) return undefined;
    const failures = this.failures.get(key) ?? 0;
    const least = LEAST_RETRY[state.size >= LARGE ? "large" : kindOf(strategy)];
    if (failures > 0 && !this.setup.random.chance(Math.max(least, RETRY_DECAY ** failures))) return undefined;
    if (strategy.safety === "blind" && !this.isWary(state) && !this.analysed(state).insight.mayPass([splice])) {
      this.note(key, false);
      return undefined;
    }
    const candidate = this.examiner.candidate(state.code, [splice]);
    const growth = candidate && candidate.code !== state.code ? candidate.size - state.size : UNUSABLE;
    this.growths.set(key, growth);
    if (growth > mostGrowth) return undefined;
    if (this.keepsValues(state, strategy, splice)) return candidate;
    this.note(key, false);
    return undefined;
  }

  /** The state after one edit, if that adds at most `mostGrowth` and passes the screen. */
  private attempt(
    state: State,
    strategy: Strategy,
    splice: Splice,
    mostGrowth: number,
    avoided?: string,
  ): State | undefined {
    if (strategy.safety === "blind" && leastGrowth(this.analysed(state).tree, splice) > mostGrowth) return undefined;
    const key = editKey(state.code, splice);
    const candidate = this.promising(state, strategy, splice, key, mostGrowth);
    if (!candidate || candidate.code === avoided) return undefined;
    const next = this.examiner.accept(state, strategy, candidate);
    this.note(key, next !== undefined);
    return next;
  }

  private shortestAmong(
    state: State,
    strategy: Strategy,
    splices: Iterable<Splice>,
    mostGrowth: number,
  ): State | undefined {
    const candidates = [...splices].flatMap((splice) => {
      const candidate = this.examiner.candidate(state.code, [splice]);
      return candidate && candidate.size - state.size <= mostGrowth ? { ...candidate, splice } : [];
    });
    for (const candidate of candidates.sort((one, other) => one.size - other.size)) {
      if (this.setup.isLate()) break;
      const next =
        this.keepsValues(state, strategy, candidate.splice) && this.examiner.accept(state, strategy, candidate);
      if (next) return next;
    }
    return undefined;
  }

  /** The shortest of a strategy's edits that passes, whatever became of them before. */
  shortestBy(
    state: State,
    strategy: Strategy,
    mostGrowth: number,
    isWanted: (splice: Splice) => boolean = () => true,
  ): State | undefined {
    return this.setup.ledger.charge(strategy, () =>
      this.shortestAmong(state, strategy, this.editsOf(state, strategy).filter(isWanted), mostGrowth),
    );
  }

  /** The same for a strategy that proposes something else each time. */
  escape(state: State, { strategy, mostGrowth }: Escape): State | undefined {
    const { tree, insight } = this.analysed(state);
    return this.setup.ledger.charge(strategy, () =>
      this.shortestAmong(state, strategy, strategy.find(tree, insight), mostGrowth),
    );
  }

  /** Applies as many of a strategy's shortening edits as pass together, testing them in groups that grow with success. */
  private sweepLarge(state: State, strategy: Strategy): State {
    const { examiner } = this;
    const isBlind = strategy.safety === "blind";
    const taken: Splice[] = [];
    let best = state;
    let group: { splice: Splice; key: number }[] = [];
    let groupSize = FIRST_GROUP[kindOf(strategy)];
    const tryTogether = (edits: typeof group): boolean => {
      const candidate = examiner.candidate(state.code, [...taken, ...edits.map(({ splice }) => splice)]);
      const next = candidate && candidate.size < best.size ? examiner.accept(best, strategy, candidate) : undefined;
      if (edits.length === 1) this.note(edits[0]?.key ?? 0, next !== undefined);
      if (next) taken.push(...edits.map(({ splice }) => splice));
      else if (edits.length > 1 && !this.setup.isSpent()) {
        tryTogether(edits.slice(0, edits.length >> 1));
        tryTogether(edits.slice(edits.length >> 1));
      }
      best = next ?? best;
      return next !== undefined;
    };
    for (const splice of this.editsOf(state, strategy)) {
      if (this.setup.isSpent()) break;
      if ([...taken, ...group.map((edit) => edit.splice)].some((other) => overlaps(other, splice))) continue;
      if (isBlind && leastGrowth(this.analysed(state).tree, splice) >= 0) continue;
      const key = editKey(state.code, splice);
      if (!this.promising(state, strategy, splice, key, -1)) continue;
      if (group.push({ splice, key }) < groupSize) continue;
      groupSize = tryTogether(group) && !isBlind ? groupSize * 2 : 1;
      group = [];
    }
    if (group.length > 0) tryTogether(group);
    return best;
  }

  private sweep(state: State, strategy: Strategy, avoided: string | undefined): State {
    // Two safe edits need not be safe together.
    if (state.size >= LARGE && strategy.safety !== "safe") return this.sweepLarge(state, strategy);
    const splices = this.editsOf(state, strategy);
    const first = this.setup.random.below(splices.length);
    // A rule lists its likeliest edits first; blind ones have no order.
    const offset = strategy.safety === "blind" ? first : 0;
    for (let index = 0; index < splices.length && !this.setup.isSpent(); index++) {
      const next = this.attempt(state, strategy, splices[(index + offset) % splices.length] as Splice, -1, avoided);
      if (next) return next;
    }
    return state;
  }

  /** Shortens by these strategies, in turn, until none helps. It never returns to `avoided`. */
  descend(start: State, strategies: Strategy[], avoided?: string): State {
    let state = start;
    for (let index = 0, idle = 0; idle < strategies.length && !this.setup.isSpent(); ) {
      const strategy = strategies[index % strategies.length] as Strategy;
      const next = this.setup.ledger.charge(strategy, () => this.sweep(state, strategy, avoided));
      idle = next === state ? idle + 1 : 0;
      if (next === state || (strategy.safety === "blind" && state.size >= LARGE)) index++;
      state = next;
    }
    return state;
  }

  /** Each edit by these strategies that passes the screen, tested only when it is asked for. */
  *alternatives(state: State, strategies: Strategy[], mostGrowth: number): Iterator<State> {
    const { random, ledger } = this.setup;
    for (const strategy of random.shuffled(strategies)) {
      for (const splice of ledger.charge(strategy, () => this.editsOf(state, strategy))) {
        const next = ledger.charge(strategy, () => this.attempt(state, strategy, splice, mostGrowth));
        if (next) yield next;
      }
    }
  }

  private kickBy(state: State, strategy: Strategy, mostGrowth: number): State | undefined {
    const { random, isSpent } = this.setup;
    const splices = this.editsOf(state, strategy);
    for (let tries = Math.min(splices.length, KICK_TRIES[kindOf(strategy)]); tries > 0 && !isSpent(); tries--) {
      const next = this.attempt(state, strategy, random.pick(splices) as Splice, mostGrowth, state.parent?.code);
      if (next) return next;
    }
    return undefined;
  }

  /** One random edit by one of these strategies that passes the screen, though it may save nothing. */
  kick(state: State, strategies: Strategy[], mostGrowth: number): State | undefined {
    const { random, ledger, isSpent } = this.setup;
    for (const strategy of random.shuffled(strategies)) {
      const next = ledger.charge(strategy, () => this.kickBy(state, strategy, mostGrowth));
      if (next || isSpent()) return next;
    }
    return undefined;
  }
}
