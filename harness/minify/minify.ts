import { UserError } from "../core/error.ts";
import { charCount, type Score, SIZE_BY } from "../core/size.ts";
import { plural } from "../core/text.ts";
import { packings } from "../golfer/pack/index.ts";
import { prepared } from "../golfer/preparation.ts";
import type { Account } from "../golfer/search/ledger.ts";
import { lastOf, lineageOf, type State } from "../golfer/search/lineage.ts";
import { type Limit, Schedule } from "../golfer/search/schedule.ts";
import { Pins } from "../golfer/testing/pins.ts";
import type { Gap } from "../hunt/gaps.ts";
import { rejectionNotes } from "../judge/hints.ts";
import { Hunter } from "../judge/hunter.ts";
import { Oracle } from "../judge/oracle.ts";
import { remember } from "../judge/remember.ts";
import type { Failure } from "../judge/verdict.ts";
import type { SearchSetup } from "../runner/search-protocol.ts";
import { plainAnswer } from "../workspace/baselines.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import { Auditor } from "./audit.ts";
import { Evidence } from "./evidence.ts";
import { Inputs } from "./inputs.ts";
import { Lanes } from "./lanes.ts";
import { Pool } from "./pool.ts";
import { type Result, Results } from "./results.ts";
import { Rounds } from "./rounds.ts";
import { chooseStart, type Start, StartFails } from "./starts.ts";

export interface MinifyOptions {
  from?: string | undefined;
  limit: Limit;
  seed: number;
  score: Score;
  trustExamples: boolean;
  /** Ends the search early; the best confirmed result is still returned. */
  signal: AbortSignal;
  /** There is no size until the search has begun. */
  onProgress(size: number | undefined, secondsLeft: number | undefined): void;
}

/** Why a search was held back. */
export type Restraint = "no-generator" | "draft-generator" | "random" | "unhunted" | "unsearchable";

export interface Minified extends Result {
  from: string;
  /** The sizes that the result had to beat. */
  starts: { name: string; size: number }[];
  /** Nothing if the hunt could not follow the start. */
  gaps: Gap[] | undefined;
  restraint?: Restraint | undefined;
  /** The size of a shorter program that there was no time to confirm. */
  unconfirmed?: number | undefined;
  notes: string[];
  accounts: Account[];
  candidates: number;
  searchMs: number;
}

/** What one minification works with. All of it is closed when that ends. */
interface Tools {
  oracle: Oracle;
  hunter: Hunter;
  inputs: Inputs;
  lanes: Lanes;
  pool: Pool;
  schedule: Schedule;
}

/** Before the search, the start is run on the pool for this share of the time, or on this many cases. */
const REHEARSAL = { share: 0.02, enough: 200 };
/** A domain is run whole if it has at most this many inputs for each second of the search. */
const LISTED = { perSecond: 3000, leastSeconds: 10, most: 300_000 };
const PROGRESS_MS = 250;

/** One run of the minifier: it feeds the search, and lets nothing through that the real judge has not passed. */
class Minification {
  private readonly puzzle: Puzzle;
  private readonly options: MinifyOptions;
  private readonly tools: Tools;
  private readonly evidence: Evidence;
  private readonly auditor: Auditor;
  private readonly results: Results;
  private readonly notes: string[] = [];
  /** The best so far, once the search has begun. */
  size: () => number | undefined = () => undefined;

  constructor(puzzle: Puzzle, options: MinifyOptions, tools: Tools) {
    this.puzzle = puzzle;
    this.options = options;
    this.tools = tools;
    this.evidence = new Evidence({ ...tools, signal: options.signal });
    this.auditor = new Auditor({ ...tools, seed: options.seed });
    this.results = new Results({ ...tools, auditor: this.auditor });
  }

  private startFails(start: Start, failure: Failure): StartFails {
    if (start.name !== "reference") remember(this.puzzle, this.tools.oracle, failure);
    return new StartFails(start.name, start.forms[0]?.code ?? "", failure, this.puzzle.terms);
  }

  /** Puts in the listed cases and a few generated ones, which is enough to choose a start by. */
  async fillPool(): Promise<void> {
    const { puzzle, evidence } = this;
    const { inputs, pool } = this.tools;
    pool.add([...inputs.listed, ...(await evidence.draw("first"))]);
    if (pool.cases.length === 0) {
      const other = puzzle.config.draftGenerator
        ? 'review generate.ts and remove "draftGenerator" from puzzle.json'
        : "a generate.ts";
      throw new UserError(`cases/${puzzle.name}: nothing to check with; add examples, or ${other}`);
    }
  }

  /** A variant must pass a check, and a hunt against the reference, before it is worth a search. */
  chooseStart(): Promise<Start> {
    const { puzzle, options, evidence } = this;
    const { inputs, pool, schedule, oracle } = this.tools;
    const others = pool.cases.slice(inputs.listed.length);
    return chooseStart(puzzle, options.from, SIZE_BY[options.score], async (code) => {
      const base = inputs.generates && puzzle.reference ? await plainAnswer(puzzle, puzzle.reference) : undefined;
      const hunt = base === undefined ? undefined : { base, ...evidence.effort("result") };
      const { failure } = await this.auditor.audit({ code, required: [], others, until: schedule.auditUntil(), hunt });
      if (failure) remember(puzzle, oracle, failure);
      return failure;
    });
  }

  /** Whether the search's quick way of running code can run the start, which it also times. */
  private async rehearse(setup: SearchSetup, start: Start): Promise<boolean> {
    const { lanes, schedule, pool } = this.tools;
    const rehearse = (): ReturnType<Lanes["rehearse"]> =>
      lanes.rehearse(setup, this.evidence.allowance(REHEARSAL.share, REHEARSAL.enough));
    let found = await rehearse();
    if (found?.failed.length) {
      const required = found.failed.flatMap((index) => pool.cases[index] ?? []);
      const { failure } = await this.auditor.audit({
        code: (start.forms[0] as State).code,
        required,
        others: [],
        until: 0,
      });
      if (failure) throw this.startFails(start, failure);
      lanes.useWholeStack();
      found = await rehearse();
    }
    if (!found || found.failed.length > 0) return false;
    schedule.confirmMs = Math.min(found.msPerCase * pool.cases.length, schedule.mostConfirmMs);
    if (schedule.isTimed) lanes.expectCasesOf(found.msPerCase);
    return true;
  }

  /** Falls back on the start itself, and packs the result where characters count. */
  private async settle(start: Start): Promise<Result> {
    const { results, evidence } = this;
    const offer = async (lineage: Result["lineage"]): Promise<Failure | undefined> =>
      results.offer(lineage, 0, await evidence.draw("unseen"), { until: this.tools.schedule.auditUntil() });
    await results.best();
    let failure: Failure | undefined;
    for (const form of start.forms.toSorted((one, other) => one.size - other.size)) {
      if (results.isShorter(form.size)) failure = await offer(lineageOf(form));
    }
    const result = await results.best();
    if (!result) throw this.startFails(start, failure as Failure);
    const packed = this.options.score === "chars" ? packings(lastOf(result.lineage).code) : [];
    for (const { name, code } of packed.sort((one, other) => charCount(one.code) - charCount(other.code))) {
      const lineage = [...result.lineage, { code, size: charCount(code), rule: name }];
      if (results.isShorter(charCount(code)) && !(await offer(lineage)))
        return { ...result, ...(await results.best()), assumptions: result.assumptions };
    }
    return result;
  }

  async run(start: Start, given: Restraint | undefined): Promise<Minified> {
    const { puzzle, options, results, evidence } = this;
    const { lanes, schedule, inputs, oracle } = this.tools;
    const { seed, score, signal } = options;
    const starts = start.forms.flatMap((form) => prepared(form, start.name !== "reference", SIZE_BY[score]) ?? []);
    const code = starts[0]?.code ?? "";
    const survey = await evidence.survey(code);
    const gaps = "gaps" in survey ? survey.gaps : undefined;
    let restraint = "problem" in survey ? (given ?? "unhunted") : survey.usesChance ? "random" : given;
    const pins = restraint ? [] : (gaps ?? []).filter(({ isDispensable }) => !isDispensable).map(({ parts }) => parts);
    const usable = starts.filter((form) => new Pins(pins, code).areAllIn(form.code));
    const search = { terms: puzzle.terms, checker: oracle.setup.checker, start: code, score, seed };
    const isComplete = !inputs.generates || inputs.exhausted;
    const plan = { starts: usable.map(lineageOf), pins, safeOnly: restraint !== undefined, isComplete };
    const rounds = new Rounds({ lanes, schedule, evidence, results, search, plan, signal });
    this.size = () => Math.min(rounds.bestSize, ...start.forms.map(({ size }) => size));
    if (starts.length > 0 && !signal.aborted && (await this.rehearse(search, start))) await rounds.run();
    else if (!signal.aborted) restraint = "unsearchable";
    if (restraint === "unhunted" && "problem" in survey)
      this.notes.push(`the hunt could not follow the start: ${survey.problem}`);
    if (lanes.deaths > 0)
      this.notes.push(`a search process was lost ${plural(lanes.deaths, "time")} to a candidate that ran away`);
    lanes.close();
    const settled = await this.settle(start);
    const leader = rounds.leaders[0] && lastOf(rounds.leaders[0]);
    const isPending = leader && leader.size < lastOf(settled.lineage).size && !results.rejected.includes(leader.code);
    return {
      ...settled,
      unconfirmed: isPending ? leader.size : undefined,
      from: start.name,
      starts: start.forms.map(({ rule, size }) => ({ name: rule, size })),
      gaps,
      restraint,
      notes: [...start.notes, ...this.notes, ...rejectionNotes(puzzle, oracle)],
      accounts: lanes.accounts,
      candidates: lanes.accounts.reduce((sum, { candidates }) => sum + candidates, 0),
      searchMs: rounds.searchMs,
    };
  }
}

function restraintFor(puzzle: Puzzle): Restraint | undefined {
  if (!puzzle.reference || !puzzle.generator) return "no-generator";
  return puzzle.config.draftGenerator ? "draft-generator" : undefined;
}

export async function minifyPuzzle(puzzle: Puzzle, options: MinifyOptions): Promise<Minified> {
  const { seed, limit, trustExamples, signal } = options;
  const restraint = trustExamples ? undefined : restraintFor(puzzle);
  const schedule = new Schedule(limit, Date.now);
  const mostListed = Math.min(LISTED.most, LISTED.perSecond * Math.max(schedule.seconds ?? 0, LISTED.leastSeconds));
  const opened: { close(): void }[] = [];
  const open = async (pool: Pool, lanes: Lanes, standIn?: string): Promise<Minification> => {
    const generates = !restraint && !!puzzle.generator && (!!puzzle.reference || standIn !== undefined);
    const oracle = await Oracle.open(puzzle, standIn);
    const hunter = new Hunter(
      puzzle.root,
      { ...oracle.setup, generator: generates ? oracle.setup.generator : undefined },
      seed,
    );
    opened.push(oracle, hunter);
    hunter.start();
    const inputs = await Inputs.open(
      puzzle,
      oracle,
      generates ? { seed, mostListed, codes: [standIn ?? ""] } : undefined,
    );
    const minification = new Minification(puzzle, options, { oracle, hunter, inputs, lanes, pool, schedule });
    await minification.fillPool();
    return minification;
  };
  const pool = new Pool();
  const lanes = new Lanes(puzzle, pool, limit);
  const endSearch = (): void => lanes.close();
  signal.addEventListener("abort", endSearch);
  let minification: Minification | undefined;
  const report = (): void => options.onProgress(minification?.size(), schedule.secondsLeft);
  const ticker = setInterval(report, PROGRESS_MS);
  try {
    const needsStandIn = !restraint && !!puzzle.generator && !puzzle.reference;
    minification = await open(needsStandIn ? new Pool() : pool, lanes);
    const start = await minification.chooseStart();
    // The start has passed the examples, and with no reference it says what is right for the generator's inputs.
    if (needsStandIn) minification = await open(pool, lanes, start.forms[0]?.code);
    return await minification.run(start, restraint);
  } finally {
    clearInterval(ticker);
    signal.removeEventListener("abort", endSearch);
    for (const tool of [lanes, ...opened]) tool.close();
  }
}
