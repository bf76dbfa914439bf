import type { Random } from "../core/random.ts";
import { type Sample, type Sampler, WHOLE_DOMAIN } from "./sampler.ts";
import { SeenInputs } from "./seen.ts";
import { type Choose, type Draw, spanOf, uniformIn } from "./tape.ts";

/** Several tapes may give one input, so this many are tried for each input that there is room for. */
const TAPES_PER_INPUT = 12;
const LEAST_TAPES = 5000;
const MOST_DRAWS = 2000;
const PROBES = 16;

/** Watches the draws of one input, which are lost with it if it is abandoned. */
function recording(choose: Choose): { choose: Choose; draws(): readonly Draw[] } {
  let seen: readonly Draw[] = [];
  return {
    choose(range, before) {
      seen = before;
      return choose(range, before);
    },
    draws: () => seen,
  };
}

/**
 * Every input that a generator can yield, if there are at most `most`. It counts through all answers to all draws. A
 * filter's second try adds nothing, since the same value comes from another tape at the first try.
 */
export function listDomain(sampler: Sampler, most: number, random: Random, onDraw: () => void): Sample[] | undefined {
  const mostTapes = Math.max(LEAST_TAPES, most * TAPES_PER_INPUT);
  const limits = { mostDraws: MOST_DRAWS, stopsAtRefusal: true };
  const uniform: Choose = (range) => uniformIn(random, range);
  // The product of the choices along a random tape estimates the number of tapes.
  for (let probe = 0, estimate = 0; probe < PROBES; probe++) {
    const { choose, draws } = recording(uniform);
    sampler.sample(WHOLE_DOMAIN, choose, limits);
    estimate += draws().reduce((product, draw) => product * Number(spanOf(draw) + 1n), 1) / PROBES;
    if (estimate > 2 * mostTapes) return undefined;
  }
  const seen = new SeenInputs();
  const samples: Sample[] = [];
  let prefix: Draw[] = [];
  for (let tapes = 0; ; tapes++) {
    onDraw();
    const { choose, draws } = recording(({ min }, before) => prefix[before.length]?.value ?? min);
    const sample = sampler.sample(WHOLE_DOMAIN, choose, limits);
    if (sample && seen.add(sample.input)) samples.push(sample);
    if (samples.length > most || tapes > mostTapes || draws().length >= MOST_DRAWS) return undefined;
    const turning = draws().findLastIndex(({ value, max }) => value < max);
    const draw = draws()[turning];
    if (!draw) break;
    prefix = [...draws().slice(0, turning), { ...draw, value: BigInt(draw.value) + 1n }];
  }
  // A generator that keeps a counter or reads the clock has inputs that no tape accounts for.
  for (let probe = 0; probe < PROBES; probe++) {
    const sample = sampler.sample({ isFullSize: probe % 2 === 0, isBiased: probe % 4 > 1 }, uniform);
    if (sample && seen.add(sample.input)) return undefined;
  }
  return samples;
}
