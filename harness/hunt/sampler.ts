import type * as FastCheck from "fast-check";
import type { Draw } from "../core/case.ts";

export type Generator = (fc: typeof FastCheck) => FastCheck.Arbitrary<unknown>;

interface Sample {
  arbitrary: FastCheck.Arbitrary<unknown>;
  drawn: FastCheck.Value<unknown>;
}

const FULL_SIZE_EVERY = 4;

/** Draws and shrinks values of a user's generator. */
export class Sampler {
  private readonly fc: typeof FastCheck;
  private readonly usual: FastCheck.Arbitrary<unknown>;
  private readonly fullSize: FastCheck.Arbitrary<unknown>;
  private shrinking?: { arbitrary: FastCheck.Arbitrary<unknown>; offers: Iterator<FastCheck.Value<unknown>> };
  private offered?: FastCheck.Value<unknown> | undefined;

  constructor(fc: typeof FastCheck, generator: Generator) {
    this.fc = fc;
    this.usual = generator(fc);
    if (typeof this.usual?.generate !== "function") throw new Error("it must return a fast-check arbitrary");
    // Left alone, fast-check stays near ten items whatever `maxLength` says, and golf breaks at the stated limits.
    fc.configureGlobal({ defaultSizeToMaxWhenMaxSpecified: true });
    this.fullSize = generator(fc);
    fc.resetConfigureGlobal();
  }

  /** `fc.sample` drops the context that shrinking needs, so a tap keeps it. */
  private sample(seed: number, count: number, onDraw: () => void): Sample[] {
    const { fc, usual, fullSize } = this;
    let index = 0;
    class Tap extends fc.Arbitrary<Sample> {
      generate(random: FastCheck.Random, bias: number | undefined): FastCheck.Value<Sample> {
        onDraw();
        const arbitrary = ++index % FULL_SIZE_EVERY === 0 ? fullSize : usual;
        return new fc.Value({ arbitrary, drawn: arbitrary.generate(random, bias) }, undefined);
      }
      canShrinkWithoutContext(_value: unknown): _value is Sample {
        return false;
      }
      shrink(): FastCheck.Stream<FastCheck.Value<Sample>> {
        return fc.Stream.nil();
      }
    }
    return fc.sample(new Tap(), { seed, numRuns: count });
  }

  draw(seed: number, count: number, onDraw: () => void): unknown[] {
    return this.sample(seed, count, onDraw).map(({ drawn }) => drawn.value);
  }

  /** Whether the generator could yield this value. A generator that maps its values cannot tell, and says no. */
  recognises(value: unknown): boolean {
    return this.fullSize.canShrinkWithoutContext(value);
  }

  startShrinking({ seed, index }: Draw, onDraw: () => void): void {
    const { arbitrary, drawn } = this.sample(seed, index + 1, onDraw)[index] as Sample;
    this.shrinking = { arbitrary, offers: arbitrary.shrink(drawn.value, drawn.context) };
    this.offered = undefined;
  }

  /** The next smaller value to try; `descend` says that the last one still failed. */
  nextSmaller(descend: boolean): { value: unknown } | undefined {
    if (!this.shrinking) return undefined;
    if (descend && this.offered) {
      this.shrinking.offers = this.shrinking.arbitrary.shrink(this.offered.value, this.offered.context);
    }
    this.offered = this.shrinking.offers.next().value ?? undefined;
    return this.offered && { value: this.offered.value };
  }
}
