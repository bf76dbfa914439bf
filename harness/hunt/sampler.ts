import type * as FastCheck from "fast-check";
import type { Input, Manner, Recipe } from "../core/case.ts";
import { Random } from "../core/random.ts";
import type { Io } from "../core/sites/site.ts";
import { ABANDONED, Source } from "./source.ts";
import { type Choose, type Tape, uniformIn } from "./tape.ts";

export type Generator = (fc: typeof FastCheck) => FastCheck.Arbitrary<unknown>;

export interface Sample {
  input: Input;
  tape: Tape;
}

export const WHOLE_DOMAIN: Manner = { isFullSize: true, isBiased: false };

const BIAS = 3;
/** After this many values that a filter refuses, the draws are no longer steered, or it might never pass one. */
const MOST_REFUSALS = 8;
/** The same for a loop of the generator's own, which shows only as draws far beyond the most that chance has needed. */
const PATIENCE = { least: 300_000, factor: 8 };

/** Told whenever a `filter` refuses a value. */
let onRefusal: (() => void) | undefined;
const watched = new WeakSet<object>();

function watchFilters({ Arbitrary: { prototype } }: typeof FastCheck): void {
  if (watched.has(prototype)) return;
  watched.add(prototype);
  const { filter } = prototype;
  prototype.filter = function (this: FastCheck.Arbitrary<unknown>, keeps: (value: unknown) => boolean) {
    return filter.call(this, (value) => keeps(value) || (onRefusal?.() ?? false));
  };
}

export interface Limits {
  /** With more draws than this, the input is abandoned. */
  mostDraws?: number;
  /** Abandons the input when a filter refuses a part of it, where the filter would draw again. */
  stopsAtRefusal?: boolean;
}

/** Has a user's generator make inputs from the draws that we choose. Whatever they are, the input is one that it yields. */
export class Sampler {
  private readonly io: Io;
  private readonly usual: FastCheck.Arbitrary<unknown>;
  private readonly fullSize: FastCheck.Arbitrary<unknown>;
  private readonly random = new Random(0);
  private longestTape = 0;

  constructor(fc: typeof FastCheck, generator: Generator, io: Io) {
    this.io = io;
    watchFilters(fc);
    this.usual = generator(fc);
    if (typeof this.usual?.generate !== "function") throw new Error("it must return a fast-check arbitrary");
    fc.configureGlobal({ defaultSizeToMaxWhenMaxSpecified: true });
    this.fullSize = generator(fc);
    fc.resetConfigureGlobal();
  }

  private asInput(value: unknown): Input {
    if (this.io === "stdin") {
      if (typeof value !== "string") throw new Error("it must yield the text of standard input, as a string");
      return value;
    }
    if (!Array.isArray(value))
      throw new Error("it must yield an array of arguments; wrap the arbitrary in fc.tuple(…)");
    if (this.io === "args" && value.some((item) => typeof item !== "string"))
      throw new Error("it must yield arrays of strings");
    return value;
  }

  private arbitraryFor({ isFullSize }: Manner): FastCheck.Arbitrary<unknown> {
    return isFullSize ? this.fullSize : this.usual;
  }

  private generate(manner: Manner, source: Source): FastCheck.Value<unknown> {
    // A generator that calls `Math.random` draws from the tape too, so that its inputs replay.
    const { random } = Math;
    Math.random = () => source.nextDouble();
    try {
      return this.arbitraryFor(manner).generate(
        source as unknown as FastCheck.Random,
        manner.isBiased ? BIAS : undefined,
      );
    } finally {
      Math.random = random;
      onRefusal = undefined;
      source.finish();
    }
  }

  /** Nothing if the input was abandoned. It throws what the generator throws. */
  sample(manner: Manner, choose: Choose, { mostDraws = Infinity, stopsAtRefusal }: Limits = {}): Sample | undefined {
    let refusals = 0;
    const patience = Math.max(PATIENCE.least, PATIENCE.factor * this.longestTape);
    const source = new Source((range, before) => {
      const isStuck = (refusals > MOST_REFUSALS && !stopsAtRefusal) || before.length > patience;
      return isStuck ? uniformIn(this.random, range) : choose(range, before);
    }, mostDraws);
    onRefusal = () => {
      if (stopsAtRefusal) throw ABANDONED;
      refusals++;
    };
    try {
      const input = this.asInput(this.generate(manner, source).value);
      if (source.draws.length <= patience) this.longestTape = Math.max(this.longestTape, source.draws.length);
      return { input, tape: { manner, draws: source.draws } };
    } catch (thrown) {
      if (thrown === ABANDONED) return undefined;
      throw thrown;
    }
  }

  private sourceFor({ values }: Recipe): Source {
    let cursor = 0;
    return new Source((range) => values[cursor++] ?? uniformIn(this.random, range), Infinity);
  }

  replay(recipe: Recipe): Sample {
    const source = this.sourceFor(recipe);
    const input = this.asInput(this.generate(recipe.manner, source).value);
    return { input, tape: { manner: recipe.manner, draws: source.draws } };
  }

  /** Whether the generator can tell that it could yield this value. One that maps its values cannot, and says no. */
  recognises(value: unknown): boolean {
    return this.fullSize.canShrinkWithoutContext(value);
  }

  /** Yields smaller inputs by the generator's own shrinking. Send it true when the last one still failed. */
  *shrink(recipe: Recipe): Iterator<Input, undefined, boolean> {
    const arbitrary = this.arbitraryFor(recipe.manner);
    const first = this.generate(recipe.manner, this.sourceFor(recipe));
    let offers = arbitrary.shrink(first.value, first.context);
    for (let offer = offers.next(); !offer.done; offer = offers.next()) {
      const { value, context } = offer.value;
      if (yield this.asInput(value)) offers = arbitrary.shrink(value, context);
    }
    return undefined;
  }
}
