import type { Case } from "../core/case.ts";
import { UserError } from "../core/error.ts";
import { byteCount, charCount } from "../core/size.ts";
import { packings } from "../golfer/pack/index.ts";
import { type Allowance, type Budget, isUsedUp, type Limit, Schedule } from "../golfer/schedule.ts";
import { type Lineage, lineageOf, type State } from "../golfer/search/lineage.ts";
import { type Coverage, type Unreached, unreachedParts } from "../golfer/testing/coverage.ts";
import { Pins } from "../golfer/testing/pins.ts";
import { Oracle } from "../judge/oracle.ts";
import type { Failure } from "../judge/verdict.ts";
import type { Plan, Score, SearchSetup } from "../runner/search-protocol.ts";
import { CORES } from "../runner/slots.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import { type Audit, audit } from "./audit.ts";
import { Inputs } from "./inputs.ts";
import { Lanes } from "./lanes.ts";
import { chooseOrigin, type Origin, prepared, type SizeOf, StartFails } from "./starts.ts";

export interface MinifyOptions {
  from?: string | undefined;
  limit: Limit;
  seed: number;
  score: Score;
  trustExamples: boolean;
  /** Ends the search early; the best confirmed result is still returned. */
  signal: AbortSignal;
  onProgress(size: number, secondsLeft: number | undefined): void;
}

/** Why a search was held back. */
export type Restraint = "no-generator" | "draft-generator" | "unsearchable";

export interface Minified {
  from: string;
  /** From the start to the result, which is last. */
  lineage: Lineage;
  /** The sizes that the result had to beat. */
  starts: { name: string; size: number }[];
  tested: { total: number; unseen: number; exhausted: boolean };
  unreached: Unreached[];
  restraint?: Restraint | undefined;
  /** The size of a shorter program that there was no time to confirm. */
  unconfirmed?: number | undefined;
  candidates: number;
  searchMs: number;
}

/** A run with a step limit must give the same result on any machine. */
const REPEATABLE = { lanes: 2, pool: 1500, unseen: 500 };
const MOST = { lanes: 16, pool: 60_000, unseen: 3000 };
/** The shares of the time that go to drawing the pool, to seeing what it reaches, and to drawing for an audit. */
const SHARES = { pool: 0.08, survey: 0.03, unseen: 0.02 };
/** Where that yields too few cases, it may take this many times as long. */
const OVERTIME = 3.5;
const ENOUGH = { pool: 1500, survey: 300, unseen: 200 };
const MOST_REPAIRS = 3;

const last = (lineage: Lineage): Lineage[number] => lineage.at(-1) as Lineage[number];

/** One run of the minifier: it feeds the search, and lets nothing through that the real judge has not passed. */
class Minification {
  private readonly puzzle: Puzzle;
  private readonly options: MinifyOptions;
  private readonly oracle: Oracle;
  private readonly inputs: Inputs;
  private readonly lanes: Lanes;
  private readonly schedule: Schedule;
  private readonly sizes: typeof MOST;
  private readonly sizeOf: SizeOf;
  private readonly rejected: string[] = [];
  /** The shortest that the search has confirmed, and the shortest that has passed an audit too. */
  private best: { lineage: Lineage; tested: number } | undefined;
  private audited: Pick<Minified, "lineage" | "tested"> | undefined;
  private unseen: Promise<Case[]> | undefined;
  private leaders: Lineage[] = [];
  private searchMs = 0;

  constructor(puzzle: Puzzle, options: MinifyOptions, oracle: Oracle, inputs: Inputs, lanes: Lanes) {
    this.puzzle = puzzle;
    this.options = options;
    this.oracle = oracle;
    this.inputs = inputs;
    this.lanes = lanes;
    this.schedule = new Schedule(options.limit);
    this.sizes = this.schedule.isTimed ? MOST : REPEATABLE;
    this.sizeOf = options.score === "chars" ? charCount : byteCount;
  }

  private allowance(purpose: keyof typeof SHARES): Allowance {
    const [until, latest] = [1, OVERTIME].map((factor) => this.schedule.after(SHARES[purpose] * factor)) as [
      number,
      number,
    ];
    return { until, latest, enough: ENOUGH[purpose] };
  }

  private draw(purpose: "pool" | "unseen", count: number = this.sizes[purpose]): Promise<Case[]> {
    const allowance = this.allowance(purpose);
    const drawn = this.inputs.draw(count, (done) => isUsedUp(allowance, done) || this.options.signal.aborted);
    drawn.catch(() => {});
    return drawn;
  }

  private judge(code: string, cases: Case[]): Promise<Audit> {
    return audit(this.puzzle, this.oracle, code, this.inputs, cases, this.schedule.auditUntil());
  }

  /** Tries a result on inputs that the search never saw, and hands these, and any that it fails, to the search. */
  private async passesAudit(lineage: Lineage, testedBefore: number): Promise<Failure | undefined> {
    const { pool, trials } = this.lanes;
    const { code, size } = last(lineage);
    const drawn = await (this.unseen ?? this.draw("unseen"));
    this.unseen = undefined;
    const started = Date.now();
    const unseen = [...drawn, ...(await this.inputs.probes(code, pool.slice(0, 12)))];
    const hard = trials.slice(-60).flatMap(({ trial }) => trial.map((index) => pool[index] as Case));
    const cases = [...new Set([...hard, ...unseen, ...(drawn.length === 0 ? pool.slice(0, this.sizes.unseen) : [])])];
    const { failure, judged } = await this.judge(code, cases);
    this.schedule.auditMs = Date.now() - started;
    pool.push(...unseen);
    if (!failure) {
      const passed = new Set([...this.inputs.examples, ...this.inputs.saved, ...cases.slice(0, judged)]);
      const fresh = unseen.filter((one) => passed.has(one)).length;
      const total = Math.max(testedBefore + fresh, passed.size);
      const tested = { total, unseen: fresh, exhausted: this.inputs.exhausted && total >= pool.length };
      if (!this.audited || size <= last(this.audited.lineage).size) this.audited = { lineage, tested };
      return undefined;
    }
    this.rejected.push(code);
    if (this.best?.lineage === lineage) this.best = undefined;
    const trial = [...(failure.after ?? []), ...(failure.failed ? [failure.failed] : [])].map((one) =>
      pool.lastIndexOf(one),
    );
    if (trial.length > 0 && !trial.includes(-1)) trials.push({ trial, needsFreshStart: true });
    return failure;
  }

  private get needsAudit(): boolean {
    return !!this.best && (!this.audited || last(this.best.lineage).size < last(this.audited.lineage).size);
  }

  private async auditBest(): Promise<void> {
    if (this.best && this.needsAudit) await this.passesAudit(this.best.lineage, this.best.tested);
  }

  /** Runs one round, and says whether another could help. */
  private async round(setup: SearchSetup, plan: Plan, budget: Budget): Promise<boolean> {
    const started = Date.now();
    const replies = await this.lanes.round(setup, { plan, budget, rejected: this.rejected, leaders: this.leaders });
    this.searchMs += Date.now() - started;
    const leaders = replies.flatMap(({ leading }) => (leading ? [leading] : []));
    if (leaders.length > 0) this.leaders = leaders.sort((one, other) => last(one).size - last(other).size).slice(0, 2);
    const times = replies.flatMap(({ confirmMs }) => confirmMs ?? []);
    if (times.length > 0) this.schedule.confirmMs = Math.min(...times);
    for (const { confirmed: best, confirmedOn: tested } of replies) {
      if (!best || this.rejected.includes(last(best).code)) continue;
      if (!this.best || last(best).size < last(this.best.lineage).size) this.best = { lineage: best, tested };
    }
    return !this.options.signal.aborted && (replies.length === 0 || replies.some(({ isIdle }) => !isIdle));
  }

  private async search(setup: SearchSetup, plan: Plan, startSize: number): Promise<void> {
    const { schedule, options } = this;
    const report = (): void =>
      options.onProgress(
        Math.min(startSize, this.best ? last(this.best.lineage).size : startSize),
        schedule.secondsLeft,
      );
    const ticker = setInterval(report, 250);
    // An early audit leaves time to recover from a failure, and something to fall back on.
    let early: Promise<void> | undefined;
    try {
      for (let budget = schedule.nextRound(this.laneCount); budget; budget = schedule.nextRound(this.laneCount)) {
        if (!(await this.round(setup, plan, budget))) break;
        if (early || schedule.progress < 0.45 || !schedule.isTimed) continue;
        early = this.auditBest().then(() => {
          this.unseen = this.draw("unseen");
        });
        early.catch(() => {});
      }
      await early;
      await this.auditBest();
      for (let repairs = 0; !this.best && this.rejected.length > 0 && repairs < MOST_REPAIRS; repairs++) {
        if (!schedule.mayRepair || options.signal.aborted) break;
        await this.round(setup, plan, schedule.repairRound());
        await this.auditBest();
      }
    } finally {
      clearInterval(ticker);
    }
  }

  private get laneCount(): number {
    return laneCountFor(this.options.limit);
  }

  /** What the pool reaches in the start; undefined if the search's quick way of running code cannot run it. */
  private async survey(setup: SearchSetup, origin: Origin): Promise<Coverage | undefined> {
    const { lanes, schedule } = this;
    let found = await lanes.survey(setup, this.allowance("survey"));
    if (found?.failed.length) {
      const { code } = origin.forms[0] as State;
      const { failure } = await this.judge(
        code,
        found.failed.map((index) => lanes.pool[index] as Case),
      );
      if (failure) throw new StartFails(origin.name, code, failure);
      lanes.useWholeStack();
      found = await lanes.survey(setup, this.allowance("survey"));
    }
    if (!found || found.failed.length > 0) return undefined;
    schedule.confirmMs = Math.min(found.msPerCase * lanes.pool.length * 0.4, schedule.mostConfirmMs);
    if (schedule.isTimed) lanes.patienceMs = 700 + 50 * found.msPerCase;
    return found.coverage;
  }

  /** Falls back on the start itself, and packs the result where characters count. */
  private async settle(origin: Origin): Promise<Pick<Minified, "lineage" | "tested">> {
    const isShorter = (size: number): boolean => !this.audited || size < last(this.audited.lineage).size;
    let failure: Failure | undefined;
    for (const form of origin.forms.toSorted((one, other) => one.size - other.size)) {
      if (isShorter(form.size)) failure = await this.passesAudit(lineageOf(form), 0);
    }
    if (!this.audited) throw new StartFails(origin.name, origin.forms[0]?.code ?? "", failure as Failure);
    const { lineage } = this.audited;
    const packed = this.options.score === "chars" ? packings(last(lineage).code) : [];
    for (const { name, code } of packed.sort((one, other) => charCount(one.code) - charCount(other.code))) {
      if (isShorter(charCount(code)))
        await this.passesAudit([...lineage, { code, size: charCount(code), rule: name }], 0);
    }
    return this.audited;
  }

  async run(restraint: Restraint | undefined): Promise<Minified> {
    const { puzzle, options, inputs, lanes, sizeOf } = this;
    const first = await this.draw("unseen", 100);
    const [origin, rest] = await Promise.all([
      chooseOrigin(puzzle, options.from, sizeOf, async (code) => (await this.judge(code, first)).failure),
      this.draw("pool"),
    ]);
    const starts = origin.forms.flatMap((form) => prepared(form, origin.forms.length === 1, sizeOf) ?? []);
    const yardstick = starts[0]?.code ?? "";
    const listed = [...inputs.examples, ...inputs.saved];
    lanes.pool.push(
      ...listed,
      ...first,
      ...(await inputs.probes(yardstick, [...listed.slice(0, 4), ...first.slice(0, 8)])),
      ...rest,
    );
    if (lanes.pool.length === 0) {
      const other =
        restraint === "draft-generator"
          ? 'review generate.ts and remove "draftGenerator" from puzzle.json'
          : "a generate.ts";
      throw new UserError(`cases/${puzzle.name}: nothing to check with; add examples, or ${other}`);
    }
    const opening = Math.min(lanes.pool.length, restraint ? 40 : 6);
    lanes.trials.push(...Array.from({ length: opening }, (_, index) => ({ trial: [index], needsFreshStart: false })));

    const setup = { terms: puzzle.terms, checker: this.oracle.setup.checker, yardstick, score: options.score };
    const coverage = options.signal.aborted ? undefined : await this.survey(setup, origin);
    const unreached = coverage ? unreachedParts(yardstick, coverage) : [];
    const pins = restraint ? [] : unreached.filter(({ isDispensable }) => !isDispensable).map(({ parts }) => parts);
    const usable = starts.filter((start, index) => index === 0 || new Pins(pins).spansIn(start.code));
    const plan = {
      starts: usable.map(lineageOf),
      pins,
      safeOnly: restraint !== undefined,
      isComplete: inputs.isComplete,
      seed: options.seed,
    };
    if (coverage) await this.search(setup, plan, Math.min(...origin.forms.map(({ size }) => size)));
    lanes.close();
    const settled = await this.settle(origin);
    const leader = this.leaders[0] && last(this.leaders[0]);
    const isPending = leader && leader.size < last(settled.lineage).size && !this.rejected.includes(leader.code);
    return {
      ...settled,
      unconfirmed: isPending ? leader.size : undefined,
      from: origin.name,
      starts: origin.forms.map(({ rule, size }) => ({ name: rule, size })),
      unreached,
      restraint: coverage || options.signal.aborted ? restraint : "unsearchable",
      candidates: lanes.candidates,
      searchMs: this.searchMs,
    };
  }
}

function laneCountFor(limit: Limit): number {
  return "steps" in limit ? REPEATABLE.lanes : Math.min(CORES, MOST.lanes);
}

function restraintFor(puzzle: Puzzle): Restraint | undefined {
  if (!puzzle.reference || !puzzle.generator) return "no-generator";
  return puzzle.config.draftGenerator ? "draft-generator" : undefined;
}

export async function minifyPuzzle(puzzle: Puzzle, options: MinifyOptions): Promise<Minified> {
  const restraint = restraintFor(puzzle);
  const generates = !restraint || (restraint === "draft-generator" && options.trustExamples);
  const lanes = new Lanes(puzzle.root, laneCountFor(options.limit));
  options.signal.addEventListener("abort", () => lanes.close());
  let oracle: Oracle | undefined;
  try {
    oracle = await Oracle.open(puzzle);
    const inputs = await Inputs.open(puzzle, oracle, generates ? options.seed : undefined);
    return await new Minification(puzzle, options, oracle, inputs, lanes).run(
      options.trustExamples ? undefined : restraint,
    );
  } finally {
    lanes.close();
    oracle?.close();
  }
}
