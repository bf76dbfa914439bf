import type { Random } from "../core/random.ts";
import type { Steering } from "./steering.ts";
import { anyMagnitude, type Draw, sameRange, spanOf, type Tape, type Whole } from "./tape.ts";

interface Place {
  draws: Draw[];
  index: number;
  draw: Draw;
}

const LONGEST_ITEM = 60;
/** The share of the changes that bring in an item of another input, which is how two rare words meet. */
const GRAFTS = 0.25;

/** The draws of one item of a list: from the draw that starts it, often its length, up to the next of that range. */
function itemAround(draws: Draw[], index: number): { start: number; end: number } {
  const isLike = (one: number, other: number): boolean =>
    !!draws[one] && !!draws[other] && sameRange(draws[one], draws[other]);
  let start = index;
  if (isLike(index, index + 1) || isLike(index, index - 1)) while (start > 0 && isLike(start, index)) start--;
  let end = start + 1;
  while (end < draws.length && end - start < LONGEST_ITEM && !isLike(start, end)) end++;
  return { start, end };
}

/** Makes tapes that are near a given one, and with them inputs that are near misses of it. */
export class Mutator {
  private readonly random: Random;
  private readonly steering: Steering;

  constructor(random: Random, steering: Steering) {
    this.random = random;
    this.steering = steering;
  }

  private valueFor({ draws, draw }: Place): Whole {
    const { random, steering } = this;
    const choice = random.next();
    const sign = random.chance(0.5) ? 1n : -1n;
    if (choice < 0.25) return BigInt(draw.value) + sign;
    if (choice < 0.55) return BigInt(draw.value) + sign * anyMagnitude(random, spanOf(draw));
    if (choice < 0.7) return (random.pick(draws) as Draw).value;
    return (choice < 0.87 ? steering.telling : steering.uniform)(draw, draws);
  }

  /** Removes or repeats some draws, and changes the one that probably counts them. */
  private resize({ draws, index, draw }: Place): void {
    const { random } = this;
    const isFlat = random.chance(0.7);
    const counter = isFlat
      ? draws.findLastIndex((other, at) => at < index && !sameRange(other, draw))
      : random.below(index);
    const width = isFlat ? 1 : 1 + random.below(4);
    const grows = random.chance(0.5);
    if (grows) draws.splice(index, 0, ...draws.slice(index, index + width));
    else draws.splice(index, width);
    const count = draws[counter];
    if (count) draws[counter] = { ...count, value: BigInt(count.value) + (grows ? 1n : -1n) };
    if (grows && isFlat && random.chance(0.7)) draws[index] = { ...draw, value: this.steering.uniform(draw, draws) };
  }

  /** Puts one of the other tape's items, such as a word or a row, in place of one of these or before it. */
  private graft(draws: Draw[], other: Tape): void {
    const { random } = this;
    const item = itemAround(other.draws, random.below(other.draws.length));
    const head = other.draws[item.start];
    const at = random.pick([...draws.keys()].filter((index) => head && sameRange(draws[index] as Draw, head)));
    if (at === undefined) return;
    const isAdded = random.chance(0.4);
    draws.splice(at, isAdded ? 0 : itemAround(draws, at).end - at, ...other.draws.slice(item.start, item.end));
    if (!isAdded) return;
    const first = draws.findIndex((draw) => sameRange(draw, head as Draw));
    const count = draws[first - 1];
    if (count) draws[first - 1] = { ...count, value: BigInt(count.value) + 1n };
  }

  private change(place: Place, other: Tape): void {
    const { random } = this;
    const { draws, index, draw } = place;
    const choice = random.next();
    const replace = (isChosen: (one: Draw, at: number) => boolean, change: (one: Draw, at: number) => Whole): void => {
      for (const [at, one] of draws.entries()) if (isChosen(one, at)) draws[at] = { ...one, value: change(one, at) };
    };
    if (choice < 0.58) {
      draws[index] = { ...draw, value: this.valueFor(place) };
    } else if (choice < 0.73) {
      this.resize(place);
    } else if (choice < 0.8) {
      // A tie stays a tie.
      const value = this.valueFor(place);
      replace(
        (one) => one.value === draw.value && sameRange(one, draw),
        () => value,
      );
    } else if (choice < 0.85) {
      const end = index + 2 + random.exponential(4);
      replace(
        (one, at) => at > index && at < end && sameRange(one, draw),
        () => draw.value,
      );
    } else if (choice < 0.9) {
      const at = random.below(draws.length);
      [draws[index], draws[at]] = [
        { ...draw, value: (draws[at] as Draw).value },
        { ...(draws[at] as Draw), value: draw.value },
      ];
    } else if (choice < 0.95) {
      replace(
        () => random.chance(0.3),
        (one) => this.steering.uniform(one, draws),
      );
    } else {
      replace(
        (_, at) => at >= index,
        (one, at) => other.draws[at]?.value ?? one.value,
      );
    }
  }

  /** `other` may lend some of its draws. */
  near(tape: Tape, other: Tape): Tape {
    const { random } = this;
    const draws = [...tape.draws];
    for (let changes = 1 + Math.floor(random.exponential(0.7)); changes > 0 && draws.length > 0; changes--) {
      const index = random.below(draws.length);
      if (random.chance(GRAFTS)) this.graft(draws, other);
      else this.change({ draws, index, draw: draws[index] as Draw }, other);
    }
    return { manner: random.chance(0.2) ? { ...tape.manner, isFullSize: true } : tape.manner, draws };
  }
}
