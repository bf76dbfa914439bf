import { type Choose, clamped, type Draw, following, type Whole } from "./tape.ts";

/** Thrown through a generator to give up on the input that it is making. */
export const ABANDONED = Symbol("abandoned");

/** A filter that never passes must end as a hang, which says more than a lack of memory. */
const MOST_RECORDED = 1_000_000;

/** Stands in for fast-check's `Random`: it lets `choose` answer each draw, and records the answers. */
export class Source {
  readonly draws: Draw[] = [];
  private readonly choose: Choose;
  private readonly mostDraws: number;
  private isFinished = false;

  constructor(choose: Choose, mostDraws: number) {
    this.choose = choose;
    this.mostDraws = mostDraws;
  }

  private draw(min: Whole, max: Whole): Whole {
    if (min >= max) return min;
    if (this.draws.length >= this.mostDraws) throw ABANDONED;
    const draw = { min, max, value: min };
    draw.value = clamped(draw, this.choose(draw, this.draws));
    if (this.draws.length < MOST_RECORDED) this.draws.push(draw);
    return draw.value;
  }

  nextInt(min: number = -(2 ** 31), max: number = 2 ** 31 - 1): number {
    return this.draw(min, max) as number;
  }

  nextBigInt(min: bigint, max: bigint): bigint {
    return this.draw(min, max) as bigint;
  }

  next(bits: number): number {
    return this.nextInt(0, 2 ** bits - 1);
  }

  nextBoolean(): boolean {
    return this.nextInt(0, 1) === 1;
  }

  nextDouble(): number {
    return this.nextInt(0, 2 ** 53 - 1) / 2 ** 53;
  }

  getState(): undefined {
    return undefined;
  }

  finish(): void {
    this.isFinished = true;
  }

  /** While the input is being made, every draw belongs on the one tape. Later, `chain` asks again in order to shrink. */
  clone(): Source {
    if (!this.isFinished) return this;
    const later = new Source(following(this.draws, this.choose), Number.POSITIVE_INFINITY);
    later.finish();
    return later;
  }
}
