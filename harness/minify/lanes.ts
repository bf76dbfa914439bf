import type { Case } from "../core/case.ts";
import type { Allowance, Budget } from "../golfer/schedule.ts";
import type { Coverage } from "../golfer/testing/coverage.ts";
import type { Counterexample } from "../golfer/testing/screen.ts";
import { ChildChannel } from "../runner/child-channel.ts";
import { GUARD_FLAGS } from "../runner/processes.ts";
import type { RoundReply, RoundTask, SearchRequest, SearchSetup, SurveyReply } from "../runner/search-protocol.ts";

/** Half of Node's stack, so that a recursion that passes here has room to spare on a site. */
const SMALL_STACK = "--stack-size=480";
const FLAGS = [
  ...GUARD_FLAGS,
  "--max-old-space-size=512",
  "--min-semi-space-size=16",
  "--initial-old-space-size=96",
  "--enable-experimental-regexp-engine-on-excessive-backtracks",
  // Few candidates run twice, and the cache would keep them all.
  "--no-compilation-cache",
  // Every function of a candidate is about to run, and lazy compiling would parse it twice.
  "--no-lazy",
  // With every core busy, helper threads only take turns from another search, and optimising a candidate is wasted.
  "--single-threaded-gc",
  "--interrupt-budget=700000",
];
const MEMORY_MB = 1024;
/** A process that is this late with its answer is ended, so that the command keeps to its time. */
const OVERDUE_MS = 700;

interface Worker {
  channel: ChildChannel;
  /** How much of the pool and of the trials it has been sent. */
  cases: number;
  trials: number;
  deaths: number;
  isSetUp: boolean;
}

function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return String(value).length;
  return Object.values(value).reduce<number>((sum, item) => sum + sizeOf(item) + 1, 0);
}

/** The search processes, one to a core, with the cases and counterexamples that they share. */
export class Lanes {
  readonly pool: Case[] = [];
  readonly trials: Counterexample[] = [];
  candidates = 0;
  private workers: Worker[] = [];
  private readonly root: string;
  private readonly count: number;
  /** The longest silence after which a process is taken to be stuck in a built-in. */
  patienceMs = 5000;
  private isClosed = false;

  constructor(root: string, count: number) {
    this.root = root;
    this.count = count;
    this.start([SMALL_STACK]);
  }

  private start(flags: string[]): void {
    for (const { channel } of this.workers) channel.close();
    this.workers = Array.from({ length: this.isClosed ? 0 : this.count }, () => {
      const channel = new ChildChannel("search", [...FLAGS, ...flags], this.root);
      channel.start();
      return { channel, cases: 0, trials: 0, deaths: 0, isSetUp: false };
    });
  }

  /** For a start that itself recurses deeply. */
  useWholeStack(): void {
    this.start([]);
  }

  private async ask<Reply>(
    worker: Worker,
    setup: SearchSetup,
    makeTask: () => SearchRequest["task"],
  ): Promise<Reply | undefined> {
    const response = await worker.channel.request<Reply>(
      (): SearchRequest => {
        const isNew = !worker.isSetUp || !worker.channel.isRunning;
        if (isNew) Object.assign(worker, { cases: 0, trials: 0, isSetUp: true });
        const cases = this.pool
          .slice(worker.cases)
          .map(({ input, expected }) => ({ input, expected, size: sizeOf([input, expected]) }));
        worker.cases = this.pool.length;
        return { setup: isNew ? setup : undefined, cases, task: makeTask() };
      },
      { timeMs: this.patienceMs, memoryMb: MEMORY_MB },
    );
    if ("reply" in response) return response.reply;
    worker.deaths++;
    if (process.env.GOLF_DEBUG) console.error(response.stopped);
    return undefined;
  }

  /** Undefined if the yardstick cannot be run here at all. */
  async survey(setup: SearchSetup, allowance: Allowance): Promise<SurveyReply | undefined> {
    const replies = await Promise.all(
      this.workers.map((worker, first) =>
        this.ask<SurveyReply>(worker, setup, () => ({ type: "survey", first, stride: this.count, allowance })),
      ),
    );
    if (replies.length === 0 || !replies.every((reply) => reply !== undefined)) return undefined;
    const coverage: Coverage = new Map();
    const sizeAt = (index: number): number => sizeOf(this.pool[index]?.input);
    for (const [feature, index] of replies.flatMap((reply) => [...reply.coverage])) {
      if (sizeAt(index) <= sizeAt(coverage.get(feature) ?? index)) coverage.set(feature, index);
    }
    const msPerCase = Math.max(...replies.map((reply) => reply.msPerCase));
    // Largest first, as each new trial goes before the earlier ones.
    const covering = [...new Set(coverage.values())].sort((one, other) => sizeAt(other) - sizeAt(one));
    this.trials.push(...covering.map((index) => ({ trial: [index], needsFreshStart: false })));
    return { coverage, msPerCase, failed: replies.flatMap(({ failed }) => failed) };
  }

  /** Each process's answer to one round. One that a candidate has killed starts again, if there is time. */
  async round(setup: SearchSetup, task: Omit<RoundTask, "type" | "trials">): Promise<RoundReply[]> {
    const { plan, budget } = task;
    const replies = await Promise.all(
      this.workers.map(async (worker, index) => {
        const makeTask = (): RoundTask => {
          const trials = this.trials.slice(worker.trials);
          worker.trials = this.trials.length;
          const first = index % plan.starts.length;
          const starts = [...plan.starts.slice(first), ...plan.starts.slice(0, first)];
          const seed = plan.seed + 7919 * index + 104_729 * worker.deaths;
          // One process confirms the leader while the others search on.
          const isExcused = index > 0 && "confirms" in budget && budget.confirms === "first";
          const own: Budget = isExcused ? { ...budget, confirms: "never" } : budget;
          return { ...task, type: "round", budget: own, trials, plan: { ...plan, starts, seed } };
        };
        for (;;) {
          const overdue = "steps" in budget ? undefined : budget.endBy + OVERDUE_MS - Date.now();
          const timer = overdue === undefined ? undefined : setTimeout(() => worker.channel.restart(), overdue);
          const reply = await this.ask<RoundReply>(worker, setup, makeTask);
          clearTimeout(timer);
          if (reply || this.isClosed || "steps" in budget || Date.now() > budget.searchUntil - 300) return reply;
        }
      }),
    );
    const answered = replies.filter((reply) => reply !== undefined);
    for (const { counterexamples, candidates } of answered) {
      this.trials.push(...counterexamples);
      this.candidates += candidates;
    }
    return answered;
  }

  close(): void {
    this.isClosed = true;
    for (const { channel } of this.workers) channel.close();
  }
}
