import type { Random } from "../../core/random.ts";
import type { Strategy } from "../strategy.ts";
import type { State } from "./lineage.ts";
import type { Walker } from "./walker.ts";

/** A program counts as this much longer for each restructuring that led to it, so that the near ones come first. */
const COST_OF_DEPTH = 0.06;
/** And for each restructuring of it that has been tried, so that one with many does not hold up the rest. */
const COST_OF_TRY = 0.015;
/** The clean-up seldom wins back more than this share of a program's size. */
const MOST_GROWTH = 0.6;
/** A whole descent seldom makes up for a clean size that is more than this many times the least. */
const PROMISING = 1.12;
/** More than a search has time for. */
const MOST_PROGRAMS = 400;

interface StructuresSetup {
  walker: Walker;
  random: Random;
  tidying: Strategy[];
  polishing: Strategy[];
  restructuring: Strategy[];
}

interface Source {
  state: State;
  depth: number;
  cost: number;
  untried: Iterator<State>;
}

/**
 * Goes through the restructurings of a program, and those of their results, each once and the most promising first.
 * Each is judged after its clean-up, not by its first size.
 */
export class Structures {
  private readonly setup: StructuresSetup;
  private readonly sources: Source[] = [];
  private readonly seen = new Set<string>();
  private leastCleanSize = Number.POSITIVE_INFINITY;

  constructor(setup: StructuresSetup) {
    this.setup = setup;
  }

  get hasMore(): boolean {
    return this.sources.length > 0;
  }

  /** Polishes a program without changing its structure, and files both forms to be restructured in turn. */
  add(tidy: State, depth: number = 0, avoided?: string): State {
    const { walker, random, tidying, polishing, restructuring } = this.setup;
    const clean = walker.descend(tidy, [...tidying, ...random.shuffled(polishing)], avoided);
    this.leastCleanSize = Math.min(this.leastCleanSize, clean.size);
    for (const state of [tidy, clean]) {
      if (this.seen.has(state.code) || this.seen.size >= MOST_PROGRAMS) continue;
      this.seen.add(state.code);
      const untried = walker.alternatives(state, restructuring, state.size * MOST_GROWTH);
      this.sources.push({ state, depth, cost: clean.size * (1 + COST_OF_DEPTH * depth), untried });
    }
    return clean;
  }

  /** Tries one more restructuring, and gives the result if that is worth a whole descent. */
  tryNext(): { clean: State; from: State } | undefined {
    const { walker, tidying } = this.setup;
    const source = this.sources.reduce((one, other) => (other.cost < one.cost ? other : one));
    const { done, value } = source.untried.next();
    source.cost *= 1 + COST_OF_TRY;
    if (done) this.sources.splice(this.sources.indexOf(source), 1);
    const tidy = done ? undefined : walker.descend(value, tidying, source.state.code);
    if (!tidy || this.seen.has(tidy.code)) return undefined;
    const clean = this.add(tidy, source.depth + 1, source.state.code);
    return clean.size <= this.leastCleanSize * PROMISING ? { clean, from: source.state } : undefined;
  }
}
