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

export function isUsedUp({ until, latest, enough }: Allowance, done: number): boolean {
  return done > 0 && Date.now() > (done < enough ? latest : until);
}

const ROUNDS = 8;
const STEP_ROUNDS = 4;
const LONGEST_ROUND_MS = 5000;
const FIRST_ROUND_MS = 700;
/** The search goes on for at least this many times as long as it takes to confirm its best, before it does so. */
const SEARCH_TO_CONFIRM = 5;
/** The last confirmation may find a fault partway, and must then be done again. */
const LAST_CONFIRMATIONS = 1.7;
/** The most of the whole time that one confirmation, and one audit, may take. Slow code meets fewer inputs. */
const MOST = { confirming: 0.18, auditing: 0.06 };
const LEAST_AUDIT_MS = 1000;

/** Shares out the time or the steps of one command. With steps, nothing depends on the clock. */
export class Schedule {
  /** What it takes to confirm a result, and to audit it; both are measured on the way. */
  confirmMs = 0;
  auditMs = 900;
  /** The last round has begun. */
  isOver = false;
  private readonly limit: Limit;
  private rounds = 0;
  private unconfirmedMs = 0;
  private hasConfirmed = false;

  constructor(limit: Limit) {
    this.limit = limit;
  }

  get isTimed(): boolean {
    return "deadline" in this.limit;
  }

  get seconds(): number | undefined {
    return "deadline" in this.limit ? this.limit.totalMs / 1000 : undefined;
  }

  /** The moment when a share of the whole time, counted from now, will have passed. */
  after(share: number): number {
    return "deadline" in this.limit ? Date.now() + this.limit.totalMs * share : Number.POSITIVE_INFINITY;
  }

  auditUntil(): number {
    return Math.max(this.after(MOST.auditing), Date.now() + LEAST_AUDIT_MS);
  }

  get mostConfirmMs(): number {
    return "deadline" in this.limit ? this.limit.totalMs * MOST.confirming : 0;
  }

  /** How much of the limit is used, from 0 to 1. */
  get progress(): number {
    return "deadline" in this.limit
      ? 1 - (this.limit.deadline - Date.now()) / this.limit.totalMs
      : this.rounds / STEP_ROUNDS;
  }

  get secondsLeft(): number | undefined {
    return "deadline" in this.limit ? Math.max(0, (this.limit.deadline - Date.now()) / 1000) : undefined;
  }

  /** A rejected result may be mended a little past the deadline. */
  get mayRepair(): boolean {
    return !("deadline" in this.limit) || Date.now() + this.confirmMs + this.auditMs < this.limit.deadline + 1800;
  }

  repairRound(): Budget {
    const { confirmMs, mostConfirmMs } = this;
    return this.isTimed
      ? { searchUntil: Date.now() + 100, endBy: Date.now() + 300 + confirmMs * 1.2, confirms: "last", mostConfirmMs }
      : { steps: 500 };
  }

  /** The next round's budget, or undefined when there is none left. */
  nextRound(lanes: number): Budget | undefined {
    const { limit, confirmMs, mostConfirmMs } = this;
    const isFirst = this.rounds++ === 0;
    if ("steps" in limit) {
      this.isOver = this.rounds >= STEP_ROUNDS;
      return this.rounds > STEP_ROUNDS ? undefined : { steps: Math.ceil(limit.steps / STEP_ROUNDS / lanes) };
    }
    const end = limit.deadline - this.auditMs * 0.8;
    const left = end - confirmMs * LAST_CONFIRMATIONS - Date.now();
    if (left < 200 && this.isOver) return undefined;
    const usual = isFirst ? FIRST_ROUND_MS : Math.min(limit.totalMs / ROUNDS, LONGEST_ROUND_MS);
    const isLast = left < usual * 1.5 + confirmMs;
    const isDue = !isFirst && this.unconfirmedMs >= confirmMs * (this.hasConfirmed ? SEARCH_TO_CONFIRM : 1.5);
    const confirms = isLast ? "last" : isDue ? "first" : "never";
    const searchMs = isLast ? Math.max(left, 200) : Math.max(usual, isDue ? confirmMs * 1.3 : 0);
    this.unconfirmedMs = (confirms === "never" ? this.unconfirmedMs : 0) + searchMs;
    this.hasConfirmed ||= isDue;
    this.isOver = isLast;
    const searchUntil = Date.now() + searchMs;
    const allowedMs = 300 + confirmMs * (isLast ? 2.5 : 0.5);
    return {
      searchUntil,
      endBy: Math.min(searchUntil + allowedMs, Math.max(end, searchUntil) + 700),
      confirms,
      mostConfirmMs,
    };
  }
}
