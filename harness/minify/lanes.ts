import { UserError } from "../core/error.ts";
import { weightOf } from "../core/weight.ts";
import { type Account, totalsOf } from "../golfer/search/ledger.ts";
import type { Allowance, Budget, Limit } from "../golfer/search/schedule.ts";
import type { RehearsalReply, RoundReply, RoundTask, Scouted, ScoutTask } from "../golfer/tasks.ts";
import type { Expectations } from "../judge/expectations.ts";
import { ChildChannel } from "../runner/child-channel.ts";
import { GUARD_FLAGS } from "../runner/processes.ts";
import type { SearchRequest, SearchSetup } from "../runner/search-protocol.ts";
import { CORES } from "../runner/slots.ts";
import { availableFlags } from "../runner/tuning.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Pool } from "./pool.ts";

/** Code that counts its steps has larger frames, so a recursion that passes here leaves a site's stack about half free. */
const SMALL_STACK = 0.6;
const TUNING = [
  "--max-old-space-size=512",
  "--min-semi-space-size=16",
  "--max-semi-space-size=16",
  "--initial-old-space-size=96",
  "--enable-experimental-regexp-engine-on-excessive-backtracks",
  // Few candidates run twice, and the cache would keep them all.
  "--no-compilation-cache",
  // Every function of a candidate is about to run, and lazy compiling would parse it twice.
  "--no-lazy",
  // With every core busy, helper threads only take turns from another search, and optimising a candidate is wasted.
  "--single-threaded-gc",
  "--interrupt-budget=700000",
  "--invocation-count-for-maglev=2000",
  "--invocation-count-for-turbofan=16000",
];
/** Twice the heap, which leaves room for typed arrays and compiled code. */
const MEMORY_MB = 1024;
/** About what a new process needs before it tries anything. */
const RESTART_MS = 300;
/** Primes, so that no two lanes, or lives of one lane, search alike. */
const SEED_STRIDES = { lane: 7919, death: 104_729 };
/** Until the start has been timed. After that: this long, and the time of this many cases. */
const PATIENCE = { firstMs: 5000, leastMs: 700, cases: 50 };
/** A process that is this late with its answer is ended, so that the command keeps to its time. */
const OVERDUE_MS = 700;
/** A run with a step limit must give the same result on any machine. */
const LANES = { repeatable: 2, most: 16 };

interface Worker {
  channel: ChildChannel;
  /** How much of the pool and of the trials it has been sent. */
  cases: number;
  trials: number;
  deaths: number;
  /** The one that it was last given. */
  setup: SearchSetup | undefined;
}

/** The search processes, one to a core. */
export class Lanes {
  readonly count: number;
  /** For each strategy, over all processes and rounds. */
  accounts: Account[] = [];
  /** Processes that a candidate hung or exhausted, each of which lost its search so far. */
  deaths = 0;
  /** The longest silence after which a process is taken to be stuck in a built-in. */
  private patienceMs = PATIENCE.firstMs;
  private readonly puzzle: Puzzle;
  private readonly pool: Pool;
  /** Where the start must give something else than the reference does. */
  expectations: Expectations | undefined;
  private workers: Worker[] = [];
  private stackShare = SMALL_STACK;
  private isClosed = false;

  constructor(puzzle: Puzzle, pool: Pool, limit: Limit) {
    this.puzzle = puzzle;
    this.pool = pool;
    this.count = "steps" in limit ? LANES.repeatable : Math.min(CORES, LANES.most);
    this.start(undefined);
  }

  private start(stackMb: number | undefined): void {
    for (const { channel } of this.workers) channel.close();
    const flags = [...GUARD_FLAGS, ...availableFlags(TUNING)];
    this.workers = Array.from({ length: this.isClosed ? 0 : this.count }, () => {
      const channel = new ChildChannel("search", { flags, cwd: this.puzzle.root, stackMb });
      channel.start();
      return { channel, cases: 0, trials: 0, deaths: 0, setup: undefined };
    });
  }

  expectCasesOf(ms: number): void {
    this.patienceMs = PATIENCE.leastMs + PATIENCE.cases * ms;
  }

  /** For a start that itself recurses deeply. */
  useWholeStack(): void {
    const { stackMb } = this.puzzle.terms.limits;
    this.stackShare = 1;
    if (stackMb !== undefined) this.start(stackMb);
  }

  private async ask<Reply>(
    worker: Worker,
    setup: SearchSetup,
    makeTask: () => SearchRequest["task"],
  ): Promise<Reply | undefined> {
    const { expectations } = this;
    await expectations?.prepare(this.pool.cases);
    const response = await worker.channel.request<Reply>(
      (): SearchRequest => {
        const isNew = worker.setup !== setup || !worker.channel.isRunning;
        if (isNew) Object.assign(worker, { cases: 0, trials: 0, setup });
        const cases = this.pool.cases
          .slice(worker.cases)
          .map((one) => expectations?.caseFor(one) ?? one)
          .map(({ input, expected, seed }) => ({ input, expected, seed, size: weightOf([input, expected]) }));
        worker.cases = this.pool.cases.length;
        const seed = setup.seed + SEED_STRIDES.lane * this.workers.indexOf(worker) + SEED_STRIDES.death * worker.deaths;
        return { setup: isNew ? { ...setup, seed } : undefined, stackShare: this.stackShare, cases, task: makeTask() };
      },
      { timeMs: this.patienceMs, memoryMb: MEMORY_MB },
    );
    if ("reply" in response) return response.reply;
    worker.deaths++;
    if (response.stopped.reason !== "crash") this.deaths++;
    // A candidate can hang a process or exhaust it. One that throws its way out has a fault of ours, or of the checker.
    if (response.thrown)
      throw new UserError(`the search process fails on Node ${process.versions.node}: ${response.thrown}`);
    return undefined;
  }

  /** Runs the start on part of the pool. Undefined if it cannot be run here at all. */
  async rehearse(setup: SearchSetup, allowance: Allowance): Promise<RehearsalReply | undefined> {
    const replies = await Promise.all(
      this.workers.map((worker, first) =>
        this.ask<RehearsalReply>(worker, setup, () => ({ type: "rehearse", first, stride: this.count, allowance })),
      ),
    );
    if (replies.length === 0 || !replies.every((reply) => reply !== undefined)) return undefined;
    return {
      msPerCase: Math.max(...replies.map(({ msPerCase }) => msPerCase)),
      failed: replies.flatMap(({ failed }) => failed),
    };
  }

  /** Each process's answer to one round. One that a candidate has killed starts again, if there is time. */
  async round(setup: SearchSetup, task: Omit<RoundTask, "type" | "trials">): Promise<RoundReply[]> {
    const { plan, budget } = task;
    const replies = await Promise.all(
      this.workers.map(async (worker, index) => {
        const makeTask = (): RoundTask => {
          const trials = this.pool.trials.slice(worker.trials);
          worker.trials = this.pool.trials.length;
          const first = index % plan.starts.length;
          const starts = [...plan.starts.slice(first), ...plan.starts.slice(0, first)];
          // One process confirms the leader while the others search on.
          const isExcused = index > 0 && "confirms" in budget && budget.confirms === "first";
          const own: Budget = isExcused ? { ...budget, confirms: "never" } : budget;
          return { ...task, type: "round", budget: own, trials, plan: { ...plan, starts } };
        };
        for (;;) {
          const overdue = "steps" in budget ? undefined : budget.endBy + OVERDUE_MS - Date.now();
          const timer = overdue === undefined ? undefined : setTimeout(() => worker.channel.restart(), overdue);
          const reply = await this.ask<RoundReply>(worker, setup, makeTask);
          clearTimeout(timer);
          if (reply || this.isClosed || "steps" in budget || Date.now() > budget.searchUntil - RESTART_MS) return reply;
        }
      }),
    );
    const answered = replies.filter((reply) => reply !== undefined);
    this.pool.trials.push(...answered.flatMap(({ counterexamples }) => counterexamples));
    this.accounts = totalsOf([...this.accounts, ...answered.flatMap(({ accounts }) => accounts)]);
    return answered;
  }

  /** The processes share the forms out. */
  async scout(setup: SearchSetup, task: Omit<ScoutTask, "type" | "trials">): Promise<Scouted[]> {
    const replies = await Promise.all(
      this.workers.map((worker, index) => {
        const forms = task.forms.filter((_, at) => at % this.count === index);
        return this.ask<Scouted[]>(worker, setup, () => ({ ...task, type: "scout", forms, trials: this.pool.trials }));
      }),
    );
    return replies.flatMap((reply) => reply ?? []);
  }

  close(): void {
    this.isClosed = true;
    for (const { channel } of this.workers) channel.close();
  }
}
