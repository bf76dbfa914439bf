import type { Random } from "../../core/random.ts";
import { lineageOf, type State, stateOf, withoutDetours } from "./lineage.ts";

/** Programs of one structure: the shortest, and the one from which the search goes on. */
export interface Niche {
  key: string;
  best: State;
  /** The size of `best` once finished. */
  score: number;
  walker: State;
  /** Visits since it last got shorter. */
  staleness: number;
}

/** More structures than a search has time to visit. */
const MOST_NICHES = 150;
/** Impatience is a share of the size only up to here, or a long program's rivals would all get turns. */
const MOST_IMPATIENT_SIZE = 150;
/** A visit may go on from a program that is about this much longer than its niche's best. */
const WANDERING = 1;
/** How much longer, for each doubling of its fruitless visits, a niche counts as being. */
const IMPATIENCE = 0.025;
const STRUCTURE = /for\(|=>|\bof\b|return|\.\.\.|\.[a-z]{2,}|Buffer|eval|^[\w$]=/g;
/** Past this many steps its detours are merged, which keeps the memory of a long search flat. */
const DEEPEST_LINEAGE = 400;

function depthOf(state: State): number {
  let depth = 0;
  for (let at = state.parent; at; at = at.parent) depth++;
  return depth;
}

function trimmed(state: State): State {
  return depthOf(state) > DEEPEST_LINEAGE ? stateOf(withoutDetours(lineageOf(state))) : state;
}

/** Keeps the best of each structure, as the one that is shortest early is often not the one that ends shortest. */
export class Archive {
  private readonly niches = new Map<string, Niche>();
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  offer(found: State, score: number): void {
    const key = (found.code.match(STRUCTURE) ?? [])
      .map((part) => (part.endsWith("=") ? "=" : part))
      .sort()
      .join("");
    const niche = this.niches.get(key);
    if (niche && score > niche.score + this.random.exponential(WANDERING)) return;
    const state = trimmed(found);
    if (!niche || score < niche.score) this.niches.set(key, { key, best: state, score, walker: state, staleness: 0 });
    else Object.assign(niche, score === niche.score ? { best: state, walker: state } : { walker: state });
    if (this.niches.size > MOST_NICHES) this.drop(this.extreme((one) => -one.score) as Niche);
  }

  drop(niche: Niche): void {
    this.niches.delete(niche.key);
  }

  private extreme(cost: (niche: Niche) => number): Niche | undefined {
    let least: Niche | undefined;
    for (const niche of this.niches.values()) if (!least || cost(niche) < cost(least)) least = niche;
    return least;
  }

  get shortest(): Niche | undefined {
    return this.extreme(({ score }) => score);
  }

  /** The niche most worth another visit. */
  visit(): Niche | undefined {
    const niche = this.extreme(
      ({ score, staleness }) => score + Math.min(score, MOST_IMPATIENT_SIZE) * IMPATIENCE * Math.log2(1 + staleness),
    );
    if (niche) niche.staleness++;
    return niche;
  }
}
