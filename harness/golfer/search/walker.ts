import type { Program } from "acorn";
import type { Random } from "../../core/random.ts";
import { instrumentEdited } from "../../metering/instrument.ts";
import { tryParse } from "../../syntax/parse.ts";
import { printProgram } from "../../syntax/print.ts";
import { applySplices, overlaps, type Splice } from "../../syntax/splice.ts";
import { Tree } from "../../syntax/tree.ts";
import type { Rule } from "../rule.ts";
import type { Pins } from "../testing/pins.ts";
import type { Rerouting } from "../testing/rerouting.ts";
import type { Pace, Screen } from "../testing/screen.ts";
import type { Tester } from "../testing/tester.ts";
import { leastGrowth } from "./growth.ts";
import type { State } from "./lineage.ts";
import { editKey, hashOf, Memory } from "./memory.ts";
import { sideBySide } from "./side-by-side.ts";

export interface WalkerSetup {
  tester: Tester;
  screen: Screen;
  pins: Pins;
  rerouting: Rerouting;
  random: Random;
  sizeOf(code: string): number;
  /** True once the time or the steps for now are spent. */
  isSpent(): boolean;
  /** True once even the time for confirming is spent. */
  isLate(): boolean;
  /** True if there are too few inputs to show a fault that seldom reaches the result of a large program. */
  hasFewInputs(): boolean;
}

interface Analysis {
  tree: Tree;
  rewrites: Map<Rule, Splice[]>;
}

interface Draft {
  text: string;
  program: Program;
  code: string;
  size: number;
}

/** The growth that is remembered for an edit that does not parse. */
const UNUSABLE = 1e6;
/** How often a blind edit that has often failed in the same surroundings is tried again. */
const LEAST_RETRY_CHANCE = 0.04;
/** From this size up, a test costs so much that edits are tried several at a time. */
const LARGE = 400;
const QUICK_TRIALS = 6;
const SIDE_BY_SIDE_CASES = 8;

/** Makes single moves: applies a rewrite, measures it, and tests it against the screen. */
export class Walker {
  /** Candidates that were compiled and run. */
  candidates = 0;
  private drafts = 0;
  private unparsed = 0;
  private readonly setup: WalkerSetup;
  private readonly growths = new Memory();
  private readonly failures = new Memory();
  /** For a whole program: the screen's version when it passed, or -1 if it failed. */
  private readonly verdicts = new Memory();
  private readonly trees = new Map<string, Analysis>();
  private latest: Analysis | undefined;

  constructor(setup: WalkerSetup) {
    this.setup = setup;
  }

  /** Work done: candidates that were measured, run, or both. */
  get steps(): number {
    return this.drafts + this.unparsed;
  }

  private analysed(code: string): Analysis {
    if (this.latest?.tree.code === code) return this.latest;
    const known = this.trees.get(code) ?? { tree: new Tree(code), rewrites: new Map() };
    this.latest = known;
    this.trees.delete(code);
    this.trees.set(code, known);
    if (this.trees.size > (code.length < LARGE ? 12 : 2)) this.trees.delete(this.trees.keys().next().value as string);
    return known;
  }

  treeOf(state: State): Tree {
    return this.analysed(state.code).tree;
  }

  rewrites(state: State, rule: Rule): Splice[] {
    const { tree, rewrites } = this.analysed(state.code);
    let found = rewrites.get(rule);
    if (!found) {
      found = [...rule.find(tree)];
      rewrites.set(rule, found);
    }
    return found;
  }

  private draft(code: string, splices: Splice[]): Draft | undefined {
    this.drafts++;
    const text = applySplices(code, splices);
    const program = tryParse(text);
    if (!program) return undefined;
    const printed = printProgram(program);
    return { text, program, code: printed, size: this.setup.sizeOf(printed) };
  }

  private passes({ text, program, code }: Omit<Draft, "size">): boolean {
    const { tester, screen, rerouting } = this.setup;
    const key = hashOf(code);
    const verdict = this.verdicts.get(key);
    if (verdict === -1 || verdict === screen.version) return verdict !== -1;
    this.candidates++;
    const hasPassed = screen.passes(tester.load(text, program)) && rerouting.agrees(code);
    this.verdicts.set(key, hasPassed ? screen.version : -1);
    return hasPassed;
  }

  /** Whether a state passes the screen as it now is. */
  isSound({ code }: State): boolean {
    if (this.verdicts.get(hashOf(code)) === this.setup.screen.version) return true;
    const program = tryParse(code);
    return program !== undefined && this.passes({ text: code, program, code });
  }

  /** Some code as a step after `state`, spelt tightly but not yet tested. Undefined if it does not parse. */
  untested(state: State, rule: string, text: string): State | undefined {
    const draft = this.draft(text, []);
    if (!draft || !this.setup.pins.allows(state.code, draft.code, false)) return undefined;
    return { code: draft.code, size: draft.size, rule, parent: state };
  }

  condemn({ code }: State): void {
    this.verdicts.set(hashOf(code), -1);
  }

  private accept(state: State, rule: Pick<Rule, "name" | "safety">, draft: Draft): State | undefined {
    if (draft.code === state.code || !this.setup.pins.allows(state.code, draft.code, rule.safety === "safe"))
      return undefined;
    return this.passes(draft) ? { code: draft.code, size: draft.size, rule: rule.name, parent: state } : undefined;
  }

  isWary(state: State): boolean {
    return state.size >= LARGE && this.setup.hasFewInputs();
  }

  /** Where results alone are weak evidence, an edit must keep the value that it touches, and a blind one must touch one. */
  private keepsValues(state: State, { safety }: Pick<Rule, "safety">, splice: Splice): boolean {
    if (safety === "safe" || !this.isWary(state)) return true;
    const text = sideBySide(this.treeOf(state), splice);
    const program = text && tryParse(text);
    if (!text || !program) return safety !== "blind";
    this.candidates++;
    return this.setup.screen.passesLargest(this.setup.tester.load(text, program), SIDE_BY_SIDE_CASES);
  }

  /** The draft of an edit, unless it is known to grow too much or is likely to fail again. */
  private promising(
    state: State,
    rule: Pick<Rule, "safety">,
    splice: Splice,
    key: number,
    mostGrowth: number,
  ): Draft | undefined {
    if ((this.growths.get(key) ?? mostGrowth) > mostGrowth) return undefined;
    const failures = this.failures.get(key) ?? 0;
    const least = state.size >= LARGE ? LEAST_RETRY_CHANCE / 4 : rule.safety === "blind" ? LEAST_RETRY_CHANCE : 0.3;
    if (failures > 0 && !this.setup.random.chance(Math.max(least, 0.3 ** failures))) return undefined;
    if (rule.safety === "blind" && !this.isWary(state) && !this.mayPass(state, [splice])) {
      this.note(key, false);
      return undefined;
    }
    const draft = this.draft(state.code, [splice]);
    const growth = draft && draft.code !== state.code ? draft.size - state.size : UNUSABLE;
    this.growths.set(key, growth);
    if (growth > mostGrowth) return undefined;
    if (this.keepsValues(state, rule, splice)) return draft;
    this.note(key, false);
    return undefined;
  }

  /** Whether an edit has failed before in the same surroundings. */
  hasFailed({ code }: State, splice: Splice): boolean {
    return (this.failures.get(editKey(code, splice)) ?? 0) > 0;
  }

  paceOf(state: State): Pace {
    const { tester, screen } = this.setup;
    return screen.paceOf(tester.load(state.code, this.treeOf(state).root), QUICK_TRIALS);
  }

  /** Runs edited code without first parsing it, where that can be done; most blind edits end here. */
  mayPass(state: State, splices: Splice[], pace?: Pace): boolean {
    const { tester, screen } = this.setup;
    const source = instrumentEdited(this.treeOf(state), splices, tester.keepsState);
    if (source === undefined) return true;
    this.candidates++;
    this.unparsed++;
    return screen.passes(tester.loadInstrumented(source), QUICK_TRIALS, pace);
  }

  private note(key: number, hasPassed: boolean): void {
    this.failures.set(key, hasPassed ? 0 : (this.failures.get(key) ?? 0) + 1);
  }

  /** The state after one edit, if that adds at most `mostGrowth` and passes the screen. */
  attempt(
    state: State,
    rule: Pick<Rule, "name" | "safety">,
    splice: Splice,
    mostGrowth: number,
    avoided?: string,
  ): State | undefined {
    if (rule.safety === "blind" && leastGrowth(this.treeOf(state), splice) > mostGrowth) return undefined;
    const key = editKey(state.code, splice);
    const draft = this.promising(state, rule, splice, key, mostGrowth);
    if (!draft || draft.code === avoided) return undefined;
    const next = this.accept(state, rule, draft);
    this.note(key, next !== undefined);
    return next;
  }

  /** The shortest of some edits that passes, whatever became of them before. */
  shortestOf(
    state: State,
    rule: Pick<Rule, "name" | "safety">,
    splices: Iterable<Splice>,
    mostGrowth: number,
  ): State | undefined {
    const drafts = [...splices].flatMap((splice) => {
      const draft = this.draft(state.code, [splice]);
      return draft && draft.size - state.size <= mostGrowth ? { ...draft, splice } : [];
    });
    for (const draft of drafts.sort((one, other) => one.size - other.size)) {
      if (this.setup.isLate()) break;
      const next = this.keepsValues(state, rule, draft.splice) && this.accept(state, rule, draft);
      if (next) return next;
    }
    return undefined;
  }

  /** Applies as many of a rule's shortening edits as pass together, testing them in groups that grow with success. */
  private sweepLarge(state: State, rule: Rule): State {
    const taken: Splice[] = [];
    let best = state;
    let group: { splice: Splice; key: number }[] = [];
    let groupSize = rule.safety === "blind" ? 1 : 4;
    const tryTogether = (edits: typeof group): boolean => {
      const draft = this.draft(state.code, [...taken, ...edits.map(({ splice }) => splice)]);
      const next = draft && draft.size < best.size ? this.accept(best, rule, draft) : undefined;
      if (edits.length === 1) this.note(edits[0]?.key ?? 0, next !== undefined);
      if (next) taken.push(...edits.map(({ splice }) => splice));
      else if (edits.length > 1 && !this.setup.isSpent()) {
        tryTogether(edits.slice(0, edits.length >> 1));
        tryTogether(edits.slice(edits.length >> 1));
      }
      best = next ?? best;
      return next !== undefined;
    };
    for (const splice of this.rewrites(state, rule)) {
      if (this.setup.isSpent()) break;
      if ([...taken, ...group.map((edit) => edit.splice)].some((other) => overlaps(other, splice))) continue;
      if (rule.safety === "blind" && leastGrowth(this.treeOf(state), splice) >= 0) continue;
      const key = editKey(state.code, splice);
      if (!this.promising(state, rule, splice, key, -1)) continue;
      if (group.push({ splice, key }) < groupSize) continue;
      groupSize = tryTogether(group) && rule.safety !== "blind" ? groupSize * 2 : 1;
      group = [];
    }
    if (group.length > 0) tryTogether(group);
    return best;
  }

  private sweep(state: State, rule: Rule, avoided: string | undefined): State {
    // Two safe edits need not be safe together.
    if (state.size >= LARGE && rule.safety !== "safe") return this.sweepLarge(state, rule);
    const splices = this.rewrites(state, rule);
    const first = this.setup.random.below(splices.length);
    // A rule lists its likeliest edits first; blind ones have no order.
    const offset = rule.safety === "blind" ? first : 0;
    for (let index = 0; index < splices.length && !this.setup.isSpent(); index++) {
      const next = this.attempt(state, rule, splices[(index + offset) % splices.length] as Splice, -1, avoided);
      if (next) return next;
    }
    return state;
  }

  /** Shortens by these rules, in turn, until none helps. It never returns to `avoided`. */
  descend(start: State, rules: Rule[], avoided?: string): State {
    let state = start;
    for (let index = 0, idle = 0; idle < rules.length && !this.setup.isSpent(); ) {
      const next = this.sweep(state, rules[index % rules.length] as Rule, avoided);
      idle = next === state ? idle + 1 : 0;
      if (next === state || ((rules[index % rules.length] as Rule).safety === "blind" && state.size >= LARGE)) index++;
      state = next;
    }
    return state;
  }

  /** One random edit by one of these rules that passes the screen, though it may save nothing. */
  kick(state: State, rules: Rule[], mostGrowth: number): State | undefined {
    const { random, isSpent } = this.setup;
    for (const rule of random.shuffled(rules)) {
      const splices = this.rewrites(state, rule);
      for (let tries = Math.min(splices.length, rule.safety === "blind" ? 12 : 4); tries > 0; tries--) {
        if (isSpent()) return undefined;
        const next = this.attempt(state, rule, random.pick(splices) as Splice, mostGrowth, state.parent?.code);
        if (next) return next;
      }
    }
    return undefined;
  }
}
