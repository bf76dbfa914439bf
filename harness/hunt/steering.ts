import type { Random } from "../core/random.ts";
import { anyMagnitude, type Choose, type Draw, type Range, rangeKey, spanOf, uniformIn, type Whole } from "./tape.ts";

/** How many tries a kind of value gets to fall within a range. */
const TRIES = 4;
/** Among this many draws, a generator has usually settled how large its input is. */
const SIZING_DRAWS = 4;

type Habit = (before: readonly Draw[]) => Whole;

/** Answers a generator's draws with the values at which code tends to turn. */
export class Steering {
  private readonly random: Random;
  private readonly constants: bigint[];

  constructor(random: Random, constants: bigint[]) {
    this.random = random;
    this.constants = constants;
  }

  readonly uniform: Choose = (range) => uniformIn(this.random, range);

  private beside(value: bigint): bigint {
    return this.random.chance(0.5) ? value : value + (this.random.chance(0.5) ? 1n : -1n);
  }

  private signed(value: bigint, { min }: Range): bigint {
    return min < 0 && this.random.chance(0.5) ? -value : value;
  }

  /** Any order of magnitude, counted from zero or else from the end that is nearer to it. */
  private magnitude(range: Range): bigint {
    const size = anyMagnitude(this.random, spanOf(range)) - 1n;
    if (range.min > 0) return BigInt(range.min) + size;
    return range.max <= 0 ? BigInt(range.max) - size : this.signed(size, range);
  }

  private related(before: readonly Draw[], constant: bigint): bigint {
    const { random } = this;
    const earlier = BigInt(before.at(-1 - Math.floor(random.exponential(2)))?.value ?? random.pick(before)?.value ?? 0);
    if (random.chance(0.6)) return this.beside(earlier);
    const other = BigInt(random.pick(before)?.value ?? 0);
    const relatives = [-earlier, earlier * 2n, earlier / 2n, earlier + other, constant - earlier, constant + earlier];
    return random.pick(relatives) as bigint;
  }

  private propose(kind: number, range: Range, before: readonly Draw[]): bigint {
    const { random } = this;
    const constant = random.pick(this.constants) ?? 0n;
    if (kind < 0.2) {
      const inwards = BigInt(Math.floor(random.exponential(0.7)));
      return random.chance(0.5) ? BigInt(range.min) + inwards : BigInt(range.max) - inwards;
    }
    if (kind < 0.45) return this.beside(this.signed(constant, range));
    if (kind < 0.7) return this.magnitude(range);
    if (kind < 0.85) return this.related(before, constant);
    const base = random.chance(0.5) ? 2 : 10;
    const digits = Math.max(...[range.min, range.max].map((end) => BigInt(end).toString(base).length));
    return this.beside(this.signed(BigInt(base) ** BigInt(random.below(digits)), range));
  }

  /** An end of the range, a constant or its neighbour, any magnitude, a relative of an earlier draw, or a power. */
  readonly telling: Choose = (range, before) => {
    const kind = this.random.next();
    for (let tries = 0; tries < TRIES; tries++) {
      const value = this.propose(kind, range, before);
      if (value >= range.min && value <= range.max) return value;
    }
    return uniformIn(this.random, range);
  };

  /** How one input answers all the draws of one range, so that a whole list is equal, extreme, or in runs. */
  private habitFor(range: Range, earlier: readonly Draw[]): Habit {
    const { random, telling, uniform } = this;
    const choice = random.next();
    if (choice < 0.2) return (before) => uniform(range, before);
    if (choice < 0.5) return (before) => telling(range, before);
    if (choice < 0.65) return (before) => (random.chance(0.25) ? telling : uniform)(range, before);
    if (choice < 0.88) {
      const few = Array.from({ length: 1 + random.below(3) }, () =>
        (random.chance(0.7) ? telling : uniform)(range, earlier),
      );
      return () => random.pick(few) as Whole;
    }
    const stride = BigInt(random.below(3) - 1);
    let last = BigInt(uniform(range, earlier));
    return (before) => {
      last = random.chance(0.8) ? last + stride : BigInt(telling(range, before));
      return last;
    };
  }

  /** For one input. */
  habitual(): Choose {
    const habits = new Map<number, Habit>();
    return (range, before) => {
      const habit = habits.get(rangeKey(range)) ?? this.habitFor(range, before);
      habits.set(rangeKey(range), habit);
      return habit(before);
    };
  }

  readonly anySize: Choose = (range) => this.magnitude(range);

  /** Makes the first draws small, and with them, as a rule, the input. */
  small(rest: Choose): Choose {
    return (range, before) => (before.length < SIZING_DRAWS ? this.magnitude(range) : rest(range, before));
  }

  /** The least input, the greatest, and the longest with ordinary and with the least items. */
  get extremes(): Choose[] {
    const least: Choose = ({ min }) => min;
    const greatest: Choose = ({ max }) => max;
    const longest =
      (rest: Choose): Choose =>
      (range, before) =>
        before.length === 0 ? range.max : rest(range, before);
    return [least, greatest, longest(this.uniform), longest(least)];
  }
}
