import type { Input, Manner } from "../core/case.ts";
import { Random } from "../core/random.ts";
import { weightOf } from "../core/weight.ts";
import { listDomain } from "./domain.ts";
import { Mutator } from "./mutation.ts";
import { type Sample, type Sampler, WHOLE_DOMAIN } from "./sampler.ts";
import { SeenInputs } from "./seen.ts";
import { Steering } from "./steering.ts";
import { type Choose, following, type Tape } from "./tape.ts";

export interface Deal {
  seed: number;
  /** Numbers of the code under test. */
  constants: bigint[];
  /** A domain of at most this many inputs is dealt whole. */
  mostListed: number;
  /** Inputs that are not to be dealt. */
  known: Input[];
}

export interface Dealt extends Sample {
  /** False if plain chance would have drawn it. */
  isSteered: boolean;
}

/** The shares of the inputs that plain chance draws, and that are near a find of the hunt. The rest are steered. */
const SHARES = { uniform: 0.45, nearFinds: 0.3 };
/** An input of this weight is never too large. */
const SMALL = 2000;
/** Larger ones are paid from an allowance, of which each of the first few hundred inputs earns this much. */
const LARGE = { earned: 12_000, inputs: 500 };
const SMALL_TRIES = 12;
/** The extremes may be huge, so a few ordinary inputs go before them. */
const EXTREMES_AFTER = 8;

/** Deals a generator's inputs, none twice: all of a small domain, else a mix of chance, steering and near misses. */
export class Dealer {
  /** The number of inputs in the domain, if it is dealt whole. */
  readonly domainSize: number | undefined;
  private readonly sampler: Sampler;
  private readonly random: Random;
  private readonly steering: Steering;
  private readonly mutator: Mutator;
  private readonly seen = new SeenInputs();
  private readonly listing: Sample[] | undefined;
  private readonly extremes: Choose[];
  private readonly finds: Tape[] = [];
  private tries = 0;
  private allowance = 0;

  constructor(sampler: Sampler, { seed, constants, mostListed, known }: Deal, onDraw: () => void) {
    this.sampler = sampler;
    this.random = new Random(seed);
    this.steering = new Steering(this.random, constants);
    this.mutator = new Mutator(this.random, this.steering);
    this.extremes = this.steering.extremes;
    for (const input of known) this.seen.add(input);
    const domain = listDomain(sampler, mostListed + known.length, this.random, onDraw);
    this.domainSize = domain?.length;
    this.listing = domain && this.random.shuffled(domain);
  }

  /** True once all of a listed domain has been dealt. */
  get isDone(): boolean {
    while (this.listing?.length && this.seen.has((this.listing.at(-1) as Sample).input)) this.listing.pop();
    return this.listing?.length === 0;
  }

  /** Takes a find of the hunt, to deal its near misses from now on. Tells whether it has not been dealt itself. */
  adopt({ input, tape }: Sample): boolean {
    if (tape.draws.length <= SMALL) this.finds.push(tape);
    return this.seen.add(input);
  }

  /** Small inputs screen and large ones confirm, so large ones get a share of the weight, and not of the count. */
  private affordable(manner: Manner, choose: () => Choose): Sample | undefined {
    const { sampler, steering } = this;
    this.allowance += Math.max(SMALL, LARGE.earned * Math.min(1, (LARGE.inputs / this.tries) ** 2));
    for (let tries = 0; this.allowance < 0 && tries < SMALL_TRIES; tries++) {
      const sample = sampler.sample(manner, tries === 0 ? choose() : steering.small(choose()), { mostDraws: SMALL });
      if (sample && weightOf(sample.input, SMALL) <= SMALL) return sample;
    }
    const sample = sampler.sample(manner, choose());
    if (sample) this.allowance -= weightOf(sample.input) + sample.tape.draws.length;
    return sample;
  }

  private steered(isNearFind: boolean): Sample | undefined {
    const { random, steering, finds } = this;
    const extreme = this.tries > EXTREMES_AFTER ? this.extremes.shift() : undefined;
    if (extreme) return this.sampler.sample(WHOLE_DOMAIN, extreme);
    const find = isNearFind ? random.pick(finds) : undefined;
    if (!find) return this.affordable({ isFullSize: random.chance(0.5), isBiased: false }, () => steering.habitual());
    const { manner, draws } = this.mutator.near(find, random.pick(finds) as Tape);
    return this.affordable(manner, () => following(draws, steering.uniform));
  }

  private draw(): Dealt | undefined {
    const { random, listing } = this;
    const choice = random.next();
    if (listing || choice < SHARES.uniform) {
      const manner = { isFullSize: random.chance(0.25), isBiased: random.chance(0.3) };
      const sample = listing ? listing.pop() : this.affordable(manner, () => this.steering.uniform);
      return sample && { ...sample, isSteered: false };
    }
    try {
      const sample = this.steered(choice < SHARES.uniform + SHARES.nearFinds);
      return sample && { ...sample, isSteered: true };
    } catch {
      // Draws that make the generator throw yield no input. A generator that is broken throws on plain ones too.
      return undefined;
    }
  }

  /** One try, which gives nothing if its input has been dealt before. */
  next(): Dealt | undefined {
    this.tries++;
    const dealt = this.draw();
    return dealt && this.seen.add(dealt.input) ? dealt : undefined;
  }
}
