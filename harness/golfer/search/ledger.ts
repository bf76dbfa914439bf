import type { Clock } from "../clock.ts";

/** What one strategy has cost, and what it has earned. */
export interface Account {
  name: string;
  ms: number;
  /** Candidates that were run, and those of them that passed the screen. */
  candidates: number;
  accepted: number;
  /** What its accepted candidates took off their parents, on every branch of the search. */
  saved: number;
}

/** The search's own work: running bests on the pool, undoing steps, and keeping its books. */
const OVERHEAD = "(confirming and mending)";

const emptyAccount = (name: string): Account => ({ name, ms: 0, candidates: 0, accepted: 0, saved: 0 });

/** Sums accounts by name, the most time first. */
export function totalsOf(accounts: Account[]): Account[] {
  const totals = new Map<string, Account>();
  for (const account of accounts) {
    const total = totals.get(account.name) ?? emptyAccount(account.name);
    for (const key of ["ms", "candidates", "accepted", "saved"] as const) total[key] += account[key];
    totals.set(account.name, total);
  }
  return [...totals.values()].sort((one, other) => other.ms - one.ms);
}

/** Charges every moment and every candidate of a search to the strategy that was at work. */
export class Ledger {
  private readonly clock: Clock;
  private readonly accounts = new Map<string, Account>();
  private since = 0;
  current: Account = this.accountOf(OVERHEAD);

  constructor(clock: Clock) {
    this.clock = clock;
  }

  private accountOf(name: string): Account {
    const account = this.accounts.get(name) ?? emptyAccount(name);
    this.accounts.set(name, account);
    return account;
  }

  private turnTo(account: Account): void {
    const now = this.clock();
    this.current.ms += now - this.since;
    [this.current, this.since] = [account, now];
  }

  charge<Result>({ name }: { name: string }, work: () => Result): Result {
    const previous = this.current;
    this.turnTo(this.accountOf(name));
    const result = work();
    this.turnTo(previous);
    return result;
  }

  /** The accounts of one stretch of work, such as a round. */
  over(work: () => void): Account[] {
    this.accounts.clear();
    [this.current, this.since] = [this.accountOf(OVERHEAD), this.clock()];
    work();
    this.turnTo(this.current);
    return [...this.accounts.values()];
  }
}
