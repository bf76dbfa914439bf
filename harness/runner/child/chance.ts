import { Random } from "../../core/random.ts";

/** One run in this many starts with an unlikely number, so that a rare slip shows. */
const UNLIKELY_EVERY = 8;
const UNLIKELIEST_BITS = 30;

/** What `Math.random` gives in every realm of this process: seeded, so that a verdict replays, and watched. */
class Chance {
  wasUsed = false;
  private random = new Random(0);
  private isFirstOfRun = true;
  private isFair = false;

  /** Where odds are measured, no number may be likelier than it really is. */
  seed(seed: number, isFair: boolean = false): void {
    this.isFair = isFair;
    this.random = new Random(seed);
    this.wasUsed = false;
  }

  beginRun(): void {
    this.isFirstOfRun = true;
  }

  readonly next = (): number => {
    const { random, isFirstOfRun } = this;
    [this.wasUsed, this.isFirstOfRun] = [true, false];
    if (this.isFair || !isFirstOfRun || random.below(UNLIKELY_EVERY) > 0)
      return random.next() + random.next() / 2 ** 32;
    const margin = 2 ** -(1 + random.next() * UNLIKELIEST_BITS);
    return random.chance(0.5) ? margin : 1 - margin;
  };
}

export const chance = new Chance();
