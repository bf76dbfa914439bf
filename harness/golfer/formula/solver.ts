import type { Bank } from "../synthesis/bank.ts";
import { matchesIn } from "../synthesis/match.ts";
import { Best } from "./best.ts";
import { bankOf, type Figures, figuresOf, tellsApart } from "./figures.ts";
import { hashes } from "./hashes.ts";
import { keysOf } from "./keys.ts";
import { longTerms } from "./long-terms.ts";
import { lookups } from "./lookups.ts";
import { outputsOf, type Search, type Share, type Table } from "./table.ts";
import { wordFormulas } from "./words.ts";
import { writtenOut } from "./written-out.ts";

/** At most enough for all keys of up to four bytes more than a leaf, in a tenth of a second. It is shared among the banks. */
const KEY_EFFORT = { perMs: 50, least: 10_000, most: 80_000 };
/** The large bank takes about a seventh of the time, and at most a few hundred megabytes. */
const LARGE_EFFORT = { perMs: 150, most: 2_000_000 };
/** The large bank is built without a pause, so each of the other searches first has this share of the time. */
const HEAD_START = 0.1;
/** With less room than this, enumeration finds whatever a hash could. */
const SHORTEST_HASH = "100%n%2".length;
/** A search keeps its turn this long, so that reading the clock costs nothing. */
const TURN_MS = 5;

export interface SolverSetup {
  table: Table;
  share: Share;
  /** About how long the whole search has. */
  totalMs: number;
  /** The rows are a sample of the inputs, so only a formula that has not been fitted to them can be right. */
  isOpen?: boolean;
}

/** Looks for the shortest function that gives a table, in turns whose length the caller chooses. */
export class Solver {
  readonly best: Best;
  private readonly setup: SolverSetup;
  private readonly clock: () => number;
  private searches: { search: Search; spentMs: number }[] = [];

  /** The first best is the table written out. */
  constructor(setup: SolverSetup, clock: () => number) {
    [this.setup, this.clock, this.best] = [setup, clock, new Best(setup.table)];
    if (!setup.isOpen) for (const expression of writtenOut(setup.table)) this.best.offer(expression);
    this.add(this.opening());
  }

  get isFinished(): boolean {
    return this.searches.length === 0;
  }

  private add(search: Search, spentMs: number = 0): void {
    this.searches.push({ search, spentMs });
  }

  /** The quick tries, which leave less room for the long searches to fill. */
  private *opening(): Search {
    const { best, setup } = this;
    for (const expression of wordFormulas(setup.table)) best.offer(expression);
    yield;
    const figures = figuresOf(setup.table);
    const effort = Math.min(Math.max(KEY_EFFORT.perMs * setup.totalMs, KEY_EFFORT.least), KEY_EFFORT.most);
    const banks: Bank[] = [];
    for (const leaves of figures.families) {
      const bank = bankOf(figures, leaves, best.room, effort / figures.families.length);
      banks.push(bank);
      if (figures.isNumeric) for (const code of matchesIn(bank, { ...figures, longest: best.room })) best.offer(code);
      yield;
    }
    if (setup.isOpen) return this.add(this.enumeration(figures));
    const keys = keysOf(figures, banks);
    this.add(lookups(figures, outputsOf(setup.table), keys, best, setup.share));
    if (!figures.isNumeric) return;
    if (keys.length > 0 && best.room >= SHORTEST_HASH)
      this.add(hashes(figures, keys, banks[0]?.terms ?? [], best, setup.share));
    this.add(this.enumeration(figures), HEAD_START * setup.totalMs);
  }

  /** Every expression in order of length, on the shortest leaves that are enough to tell the rows apart. */
  private *enumeration(figures: Figures): Search {
    const { best, setup } = this;
    const leaves = figures.families.find((family) =>
      tellsApart(
        figures,
        figures.rows.map((row) => family.map(({ column = 0 }) => row[column]).join()),
      ),
    );
    if (!leaves || (leaves[0]?.length ?? 0) > best.room) return;
    const bank = bankOf(
      figures,
      leaves,
      best.room - "+a".length,
      Math.min(LARGE_EFFORT.perMs * setup.totalMs, LARGE_EFFORT.most),
    );
    yield;
    yield* longTerms(bank, figures, best, setup.share);
  }

  /** The search that has had the least time goes next. */
  searchUntil(end: number): void {
    for (let now = this.clock(); now < end && !this.isFinished; ) {
      const next = this.searches.reduce((one, other) => (other.spentMs < one.spentMs ? other : one));
      const started = now;
      let isDone = false;
      while (!isDone && now < started + TURN_MS) [isDone, now] = [next.search.next().done === true, this.clock()];
      next.spentMs += now - started;
      if (isDone) this.searches = this.searches.filter((other) => other !== next);
    }
  }
}
