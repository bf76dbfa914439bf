import { gapBetween } from "./distance.ts";
import type { Site, SiteKind } from "./sites.ts";

// A goal is something that a site can be seen to do. These are the goals' places among those of their site.
export const OUTCOME = { true: 0, false: 1 };
export const VISITS = { once: 0, again: 1 };
export const GAP = { equal: 2, justBelow: 3, justAbove: 4, below: 5, above: 6 };
/** A word is flipped by spoiling it. That is likeliest to matter when the input or the output holds it. */
export const WORD = { evaluated: 0, held: 1 };
const NUMBER = { negative: 0, zero: 1, fraction: 2, half: 3, past31: 4, past32: 5, past53: 6 };
const REMAINDER = { negative: 0, wraps: 1 };

const SMALL_INDEXES = 32;
const GOAL_COUNTS: Partial<Record<SiteKind, number>> = {
  branch: 2,
  rest: 2,
  word: 2,
  condition: 2,
  recursion: 1,
  index: SMALL_INDEXES,
};
const USUAL_GOAL_COUNT = 7;
/** No recursion gets this deep, so its goal is never met, and the nearest input is the deepest. */
const BOTTOMLESS = 1e8;

type Operate = (left: never, right: never) => unknown;

const OPERATIONS: Record<string, Operate> = {
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "<=": (left, right) => left <= right,
  ">=": (left, right) => left >= right,
  // biome-ignore lint/suspicious/noDoubleEquals: this is the operator that the code has
  "==": (left, right) => left == right,
  // biome-ignore lint/suspicious/noDoubleEquals: this is the operator that the code has
  "!=": (left, right) => left != right,
  "===": (left, right) => left === right,
  "!==": (left, right) => left !== right,
  "-": (left, right) => left - right,
  "%": (left, right) => left % right,
  min: Math.min,
  max: Math.max,
};

function operationAt({ node, tree }: Site): Operate {
  const name = node.type === "BinaryExpression" ? node.operator : /m(in|ax)/.exec(tree.text(node))?.[0];
  return OPERATIONS[name ?? ""] as Operate;
}

/** The same text or regular expression, but with the site's word such that nothing matches it. */
function spoilt(value: unknown, { word }: Site): unknown {
  if (typeof value === "string") return `\0${value.slice(1, -1)}\0`;
  const { source, flags, constructor: Pattern } = value as RegExp;
  const start = word?.start ?? 0;
  return Reflect.construct(Pattern, [`${source.slice(0, start)}\0${source.slice(start + 1)}`, flags]);
}

type Probe = (value: unknown, other: unknown) => unknown;

/** Receives the probes of one piece of code, and keeps how near a run came to each goal. Zero means that it was met. */
export class Tracer {
  /** For each site, its first goal. */
  readonly firstGoals: number[] = [];
  readonly siteOfGoal: Site[] = [];
  readonly distances: Float64Array;
  /** The goals whose sites the run came to. */
  readonly touched: number[] = [];
  /** Over all runs: the deepest recursion, or the largest operand, at each site that has one. */
  readonly peaks = new Map<Site, number>();
  probesRun = 0;
  private flipped = -1;
  private readonly words: { first: number; text: string }[] = [];
  private readonly depths: Int32Array;
  private readonly probes: Probe[];

  constructor(sites: Site[]) {
    for (const site of sites) {
      this.firstGoals.push(this.siteOfGoal.length);
      this.siteOfGoal.push(...Array<Site>(GOAL_COUNTS[site.kind] ?? USUAL_GOAL_COUNT).fill(site));
    }
    this.distances = new Float64Array(this.siteOfGoal.length).fill(Infinity);
    this.depths = new Int32Array(sites.length);
    this.probes = sites.map((site, id) => this.probeFor(site, id));
  }

  /** With a goal, the coming run takes the other way wherever that goal is met. */
  begin(flipped: number = -1): void {
    for (const goal of this.touched.splice(0)) this.distances[goal] = Infinity;
    this.depths.fill(0);
    this.flipped = flipped;
    this.probesRun = 0;
  }

  /** After a run. `describe` gives its input and its output as text. */
  noteWordsIn(describe: () => string): void {
    if (this.words.length === 0 || this.flipped >= 0) return;
    const all = describe().toLowerCase();
    for (const { first, text } of this.words)
      if (this.distances[first] === 0 && all.includes(text)) this.near(first + WORD.held, 0);
  }

  readonly probe = (id: number, value: unknown, other: unknown): unknown => {
    this.probesRun++;
    return (this.probes[id] as Probe)(value, other);
  };

  private near(goal: number, distance: number): void {
    // A flipped run only shows whether its result changes.
    if (this.flipped >= 0) return;
    const least = this.distances[goal] as number;
    if (!(distance < least)) return;
    if (least === Infinity) this.touched.push(goal);
    this.distances[goal] = distance;
  }

  private nearGap(first: number, gap: number): void {
    this.near(first + GAP.equal, Math.abs(gap));
    this.near(first + GAP.justBelow, gap < 0 ? Math.max(0, -gap - 1) : gap + 1);
    this.near(first + GAP.justAbove, gap > 0 ? Math.max(0, gap - 1) : 1 - gap);
    this.near(first + GAP.below, gap < -1 ? 0 : gap + 2);
    this.near(first + GAP.above, gap > 1 ? 0 : 2 - gap);
  }

  /** Tells whether the outcome is the one to flip. */
  private nearOutcome(first: number, isTrue: boolean, toOther: number): boolean {
    const met = first + (isTrue ? OUTCOME.true : OUTCOME.false);
    this.near(met, 0);
    this.near(first + (isTrue ? OUTCOME.false : OUTCOME.true), toOther < Infinity ? toOther + 1 : Number.MAX_VALUE);
    return met === this.flipped;
  }

  private nearNumber(first: number, value: unknown): void {
    if (typeof value !== "number") return;
    const [size, fraction] = [Math.abs(value), Math.abs(value % 1)];
    this.near(first + NUMBER.negative, value < 0 ? 0 : value + 1);
    this.near(first + NUMBER.zero, size);
    if (fraction > 0) this.near(first + NUMBER.fraction, 0);
    if (fraction > 0) this.near(first + NUMBER.half, Math.abs(fraction - 0.5));
    this.near(first + NUMBER.past31, Math.max(0, 2 ** 31 - size));
    this.near(first + NUMBER.past32, Math.max(0, 2 ** 32 - size));
    this.near(first + NUMBER.past53, Math.max(0, 2 ** 53 - size));
  }

  private peak(site: Site, value: unknown): void {
    const size = typeof value === "number" || typeof value === "string" ? Math.abs(Number(value)) : 0;
    if (this.flipped < 0 && size > (this.peaks.get(site) ?? 0)) this.peaks.set(site, size);
  }

  private probeFor(site: Site, id: number): Probe {
    const first = this.firstGoals[id] as number;
    const operate = (/^(comp|diff|rem)/.test(site.kind) ? operationAt(site) : undefined) as (
      left: unknown,
      right: unknown,
    ) => unknown;
    switch (site.kind) {
      case "branch":
      case "rest":
        return () => this.near(first + (this.distances[first + VISITS.once] === 0 ? VISITS.again : VISITS.once), 0);
      case "word":
        this.words.push({ first, text: site.word?.text.toLowerCase() ?? "" });
        return (value) => {
          this.near(first + WORD.evaluated, 0);
          return this.flipped === first + WORD.evaluated || this.flipped === first + WORD.held
            ? spoilt(value, site)
            : value;
        };
      case "comparison":
        return (left, right) => {
          const [isTrue, gap] = [operate(left, right) as boolean, gapBetween(left, right)];
          this.nearGap(first, gap);
          const place = gap === 0 ? GAP.equal : Math.abs(gap) > 1 ? undefined : gap < 0 ? GAP.justBelow : GAP.justAbove;
          const flips =
            this.nearOutcome(first, isTrue, Math.abs(gap)) || (place !== undefined && this.flipped === first + place);
          return isTrue !== flips;
        };
      case "condition":
        return (value) =>
          this.nearOutcome(first, !!value, typeof value === "number" ? Math.abs(value) : 0) ? !value : value;
      case "difference":
        return (left, right) => {
          this.nearGap(first, typeof left === "string" ? gapBetween(Number(left), right) : gapBetween(left, right));
          return operate(left, right);
        };
      case "remainder":
        return (left, right) => {
          const result = operate(left, right);
          const [dividend, modulus, rest] = [
            gapBetween(left, 0),
            Math.abs(gapBetween(right, 0)),
            Math.abs(Number(result)),
          ];
          this.nearGap(first, rest > modulus / 2 ? rest - modulus : rest);
          this.near(first + REMAINDER.negative, dividend < 0 ? 0 : dividend + 1);
          this.near(first + REMAINDER.wraps, Math.max(0, modulus - Math.abs(dividend)));
          return result;
        };
      case "bitwise":
        return (value, stored) => {
          for (const operand of [value, stored]) {
            this.nearNumber(first, typeof operand === "string" ? Number(operand) : operand);
            this.peak(site, operand);
          }
          return value;
        };
      case "number":
        return (value) => {
          this.nearNumber(first, value);
          return value;
        };
      case "index":
        // Only a run's first index, since a loop would meet them all.
        return (key) => {
          const isSmall = typeof key === "number" && key >= 0 && key < SMALL_INDEXES && key % 1 === 0;
          if ((this.depths[id] as number) === 0 && isSmall) this.near(first + key, 0);
          this.depths[id] = 1;
          return key;
        };
      case "recursion":
        return (result, isEntering) => {
          const depth = (this.depths[id] as number) + (isEntering ? 1 : -1);
          this.depths[id] = depth;
          if (isEntering && depth > 1) this.near(first, BOTTOMLESS - depth);
          if (isEntering && depth > 1) this.peak(site, depth);
          return result;
        };
    }
  }
}
