import type { Clock } from "../clock.ts";

/** When a search must end: at a time by the clock, or after an amount of work. */
export type Limit = { deadline: number; totalMs: number } | { steps: number };

/** When to stop searching and when to stop altogether, by the clock; or how many steps to take. */
export type Budget =
  | { searchUntil: number; endBy: number; confirms: "first" | "last" | "never"; mostConfirmMs: number }
  | { steps: number };

/** Time for work on many cases: until one moment if that gets enough of them done, else until a later one. */
export interface Allowance {
  until: number;
  latest: number;
  enough: number;
}

export function isUsedUp({ until, latest, enough }: Allowance, done: number, now: number): boolean {
  return done > 0 && now > (done < enough ? latest : until);
}

/** Lanes share their bests and counterexamples between rounds, and each waits for the slowest. */
const ROUNDS = { timed: 8, stepped: 4 };
/** The first is short, so that a first descent is soon shared. A shorter one than the least would achieve nothing. */
const ROUND_MS = { first: 700, least: 200, most: 5000 };
/** A remainder of under this many rounds joins the last one. */
const LAST_ROUND_STRETCH = 1.5;
/** The search goes on for this many times as long as it takes to confirm its best, before it first and again does so. */
const SEARCH_TO_CONFIRM = { first: 1.5, again: 5 };
/** In times that a confirmation takes. The last may find a fault partway, and must then be done again. */
const CONFIRMATIONS = {
  reserved: 1.7,
  roundWithOne: 1.3,
  overrunOfLast: 2.5,
  overrunOfOther: 0.5,
  overrunOfRepair: 1.2,
};
/** Beyond that, a lane gets this long to finish what it is trying, but never much past the end. */
const OVERRUN_MS = { usual: 300, pastEnd: 700 };
/** The most of the whole time that one confirmation, and one audit, may take. Slow code meets fewer inputs. */
const MOST = { confirming: 0.18, auditing: 0.06 };
/** Until one has been timed. The last has the cores to itself, and takes this share of an earlier one's time. */
const AUDIT = { guessMs: 900, leastMs: 1000, lastShare: 0.7 };
/** Undoing a step needs little search. A right result is worth running this far over the time for. */
const REPAIR = { searchMs: 100, steps: 500, overtimeMs: 1800 };

/** Shares out the time or the steps of one command. With steps, nothing depends on the clock. */
export class Schedule {
  /** What it takes to confirm a result, and to audit it; both are measured on the way. */
  confirmMs = 0;
  auditMs = AUDIT.guessMs;
  /** The last round has begun. */
  isOver = false;
  private readonly limit: Limit;
  private readonly clock: Clock;
  private rounds = 0;
  private unconfirmedMs = 0;
  private hasConfirmed = false;

  constructor(limit: Limit, clock: Clock) {
    this.limit = limit;
    this.clock = clock;
  }

  get isTimed(): boolean {
    return "deadline" in this.limit;
  }

  get seconds(): number | undefined {
    return "deadline" in this.limit ? this.limit.totalMs / 1000 : undefined;
  }

  /** A schedule for the stretch between two shares of the whole limit, which knows what this one has measured. */
  part(from: number, to: number, whole: Schedule = this): Schedule {
    const { limit } = whole;
    const totalMs = "steps" in limit ? 0 : limit.totalMs * (to - from);
    const own =
      "steps" in limit
        ? { steps: limit.steps * (to - from) }
        : { deadline: limit.deadline - limit.totalMs * (1 - to), totalMs };
    return Object.assign(new Schedule(own, this.clock), { confirmMs: this.confirmMs, auditMs: this.auditMs });
  }

  /** The moment when a share of the whole time, counted from now, will have passed. */
  after(share: number): number {
    return "deadline" in this.limit ? this.clock() + this.limit.totalMs * share : Number.POSITIVE_INFINITY;
  }

  auditUntil(isHurried: boolean): number {
    return Math.max(this.after(isHurried ? 0 : MOST.auditing), this.clock() + AUDIT.leastMs);
  }

  get mostConfirmMs(): number {
    return "deadline" in this.limit ? this.limit.totalMs * MOST.confirming : 0;
  }

  /** How much of the limit is used, from 0 to 1. */
  get progress(): number {
    return "deadline" in this.limit
      ? 1 - (this.limit.deadline - this.clock()) / this.limit.totalMs
      : this.rounds / ROUNDS.stepped;
  }

  get secondsLeft(): number | undefined {
    return "deadline" in this.limit ? Math.max(0, (this.limit.deadline - this.clock()) / 1000) : undefined;
  }

  get mayRepair(): boolean {
    const { limit } = this;
    return "steps" in limit || this.clock() + this.confirmMs + this.auditMs < limit.deadline + REPAIR.overtimeMs;
  }

  repairRound(): Budget {
    if (!this.isTimed) return { steps: REPAIR.steps };
    const { confirmMs, mostConfirmMs } = this;
    const now = this.clock();
    const endBy = now + OVERRUN_MS.usual + confirmMs * CONFIRMATIONS.overrunOfRepair;
    return { searchUntil: now + REPAIR.searchMs, endBy, confirms: "last", mostConfirmMs };
  }

  /** The next round's budget, or undefined when there is none left. */
  nextRound(lanes: number): Budget | undefined {
    const { limit, confirmMs, mostConfirmMs } = this;
    const isFirst = this.rounds++ === 0;
    if ("steps" in limit) {
      this.isOver = this.rounds >= ROUNDS.stepped;
      return this.rounds > ROUNDS.stepped ? undefined : { steps: Math.ceil(limit.steps / ROUNDS.stepped / lanes) };
    }
    const now = this.clock();
    const end = limit.deadline - this.auditMs * AUDIT.lastShare;
    const left = end - confirmMs * CONFIRMATIONS.reserved - now;
    if (left < ROUND_MS.least && this.isOver) return undefined;
    const usual = isFirst ? ROUND_MS.first : Math.min(limit.totalMs / ROUNDS.timed, ROUND_MS.most);
    const isLast = left < usual * LAST_ROUND_STRETCH + confirmMs;
    const isDue =
      !isFirst && this.unconfirmedMs >= confirmMs * SEARCH_TO_CONFIRM[this.hasConfirmed ? "again" : "first"];
    const confirms = isLast ? "last" : isDue ? "first" : "never";
    const searchMs = isLast
      ? Math.max(left, ROUND_MS.least)
      : Math.max(usual, isDue ? confirmMs * CONFIRMATIONS.roundWithOne : 0);
    this.unconfirmedMs = (confirms === "never" ? this.unconfirmedMs : 0) + searchMs;
    this.hasConfirmed ||= isDue;
    this.isOver = isLast;
    const searchUntil = now + searchMs;
    const allowedMs =
      OVERRUN_MS.usual + confirmMs * (isLast ? CONFIRMATIONS.overrunOfLast : CONFIRMATIONS.overrunOfOther);
    const endBy = Math.min(searchUntil + allowedMs, Math.max(end, searchUntil) + OVERRUN_MS.pastEnd);
    return { searchUntil, endBy, confirms, mostConfirmMs };
  }
}
