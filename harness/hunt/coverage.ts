import type { Random } from "../core/random.ts";
import type { Sample } from "./sampler.ts";
import type { Subject } from "./subject.ts";
import { GAP } from "./tracer.ts";

/** An input that was run, with what that cost. A listed example has no tape. */
export interface Entry {
  sample: Sample | undefined;
  work: number;
}

/** The inputs that meet exactly the same goals, known by one of them. */
export interface Path {
  sample: Sample;
  work: number;
  hits: number;
  visits: number;
}

export interface Goal {
  subject: Subject;
  id: number;
  /** The least so far, and the cheapest input to come that near. */
  distance: number;
  nearest: Entry;
  /** Distinct inputs that met it, and those of them that plain chance drew. */
  hits: number;
  chanceHits: number;
  /** Climbs towards it since it last came nearer. */
  tries: number;
  paths: Path[];
  /** For an outcome that can be flipped: how often that was tried, and the inputs on which it changed the result. */
  flips: number;
  witnesses: Entry[] | undefined;
}

/** How near the last run came to it. */
export const lastDistance = ({ subject, id }: Goal): number => subject.tracer.distances[id] as number;

const MOST_PATHS = 4000;
const PATHS_PER_GOAL = 60;
/** How often a path takes a new input as its own, so that the hunt does not keep mutating the same one. */
const DRIFT = 0.1;

function isFlippable({ tracer, sites }: Subject, id: number): boolean {
  const site = tracer.siteOfGoal[id];
  if (site?.kind !== "comparison") return site?.kind === "condition" || site?.kind === "word";
  const place = id - (tracer.firstGoals[sites.indexOf(site)] as number);
  const isOrder = site.node.type === "BinaryExpression" && /[<>]/.test(site.node.operator);
  return place === GAP.equal ? isOrder : place !== GAP.below && place !== GAP.above;
}

function scrambled(number: number): number {
  const mixed = Math.imul(number ^ (number >>> 15), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39) ^ (mixed >>> 15);
}

/** What the inputs so far have reached in some subjects, and which inputs are worth keeping for it. */
export class Coverage {
  readonly goals: Goal[] = [];
  readonly paths: Path[] = [];
  private readonly bySubject = new Map<Subject, (Goal | undefined)[]>();
  private readonly bySignature = new Map<number, Path>();
  private readonly random: Random;

  constructor(subjects: Subject[], random: Random) {
    this.random = random;
    for (const subject of subjects) this.bySubject.set(subject, Array(subject.tracer.distances.length).fill(undefined));
  }

  /** Nothing if no run came to its site. */
  goalAt(subject: Subject, id: number): Goal | undefined {
    return this.bySubject.get(subject)?.[id];
  }

  /** The goals whose sites the last run came to. */
  get touched(): Goal[] {
    return [...this.bySubject].flatMap(([{ tracer }, goals]) => tracer.touched.flatMap((id) => goals[id] ?? []));
  }

  private addGoal(subject: Subject, id: number, nearest: Entry): Goal {
    const witnesses = isFlippable(subject, id) ? [] : undefined;
    const goal = {
      subject,
      id,
      distance: Infinity,
      nearest,
      hits: 0,
      chanceHits: 0,
      tries: 0,
      paths: [],
      flips: 0,
      witnesses,
    };
    this.goals.push(goal);
    return goal;
  }

  private addPath(signature: number, { sample, work }: Entry, met: Goal[]): boolean {
    const known = this.bySignature.get(signature);
    if (known) known.hits++;
    if (known && sample && work <= known.work * 1.2 && this.random.chance(DRIFT))
      Object.assign(known, { sample, work });
    if (known || !sample || (this.paths.length >= MOST_PATHS && met.every(({ hits }) => hits > 1))) return false;
    const path = { sample, work, hits: 1, visits: 0 };
    this.paths.push(path);
    this.bySignature.set(signature, path);
    for (const { paths } of met)
      paths[paths.length < PATHS_PER_GOAL ? paths.length : this.random.below(PATHS_PER_GOAL)] = path;
    return true;
  }

  /** Takes in the subjects' last runs, which were on an input not seen before. */
  record(entry: Entry, isByChance: boolean): { met: Goal[]; isNewPath: boolean } {
    const met: Goal[] = [];
    let [signature, offset] = [0, 1];
    for (const [subject, goals] of this.bySubject) {
      for (const id of subject.tracer.touched) {
        const distance = subject.tracer.distances[id] as number;
        const goal = goals[id] ?? this.addGoal(subject, id, entry);
        goals[id] = goal;
        const isHandier =
          distance === goal.distance && entry.sample && (!goal.nearest.sample || entry.work < goal.nearest.work);
        if (distance < goal.distance) goal.tries = Math.max(0, goal.tries - 1);
        if (distance < goal.distance || isHandier) [goal.distance, goal.nearest] = [distance, entry];
        if (distance > 0) continue;
        goal.hits++;
        goal.chanceHits += Number(isByChance);
        met.push(goal);
        signature = (signature + scrambled(id + offset)) | 0;
      }
      offset += goals.length;
    }
    return { met, isNewPath: this.addPath(signature >> 1, entry, met) };
  }

  private leastOf<Item>(items: Item[], draws: number, cost: (item: Item) => number): Item | undefined {
    let least = this.random.pick(items);
    for (let draw = 1; draw < draws && least !== undefined; draw++) {
      const other = this.random.pick(items) as Item;
      if (cost(other) < cost(least)) least = other;
    }
    return least;
  }

  /** A path that few inputs take, or one through a goal that few meet. It counts as visited. */
  rarePath(): Path | undefined {
    const rarity = ({ hits, witnesses }: Goal): number =>
      hits === 0 ? Infinity : witnesses?.length === 0 ? hits / 8 : hits;
    const through = this.random.chance(0.6)
      ? this.leastOf(this.goals, 1 + this.random.below(16), rarity)?.paths
      : undefined;
    const path = this.leastOf(
      through?.length ? through : this.paths,
      5,
      ({ hits, visits, work }) => (hits + 10 * visits) * work,
    );
    if (path) path.visits++;
    return path;
  }

  siblingsOf({ subject, id }: Goal): Goal[] {
    const { siteOfGoal } = subject.tracer;
    return this.goals.filter((other) => other.subject === subject && siteOfGoal[other.id] === siteOfGoal[id]);
  }

  /** A goal that has decided a result, and that few inputs meet. */
  rareDecidedGoal(): Goal | undefined {
    const decided = this.goals.filter(({ witnesses }) => witnesses?.length);
    return this.leastOf(decided, 4, ({ hits }) => hits);
  }

  /** An outcome that has been met, but has never been seen to change a result. */
  undecidedGoal(): Goal | undefined {
    const undecided = this.goals.filter(({ hits, witnesses }) => hits > 0 && witnesses?.length === 0);
    return this.leastOf(undecided, 3, ({ tries }) => tries);
  }

  /** A goal that has not been met, and that has had few tries. Outcomes come before the shapes of numbers. */
  openGoal(): Goal | undefined {
    const open = this.goals.filter(({ distance }) => distance > 0);
    return this.leastOf(open, 6, ({ tries, witnesses }) => (tries + 1) * (witnesses ? 1 : 4));
  }
}
