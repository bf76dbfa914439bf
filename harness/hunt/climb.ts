import type { Random } from "../core/random.ts";
import type { Sample } from "./sampler.ts";
import { anyMagnitude, clamped, type Draw, sameRange, spanOf, type Tape } from "./tape.ts";

export interface Point {
  sample: Sample;
  distance: number;
}

/** Makes the input of a tape, and says how far it is from the goal. `UNCHANGED` if it is the input of `from` again. */
export type Measure = (tape: Tape, from: Sample) => Point | typeof UNCHANGED | undefined;

export const UNCHANGED = Symbol("unchanged");

/** The draws that move together, each forwards or backwards. */
type Direction = [index: number, sign: bigint][];

const MOST_STRIDES = 40;
/** A step that a generator rounds away is tried again this many times larger. */
const COARSER = 16n;

/** One draw as a rule. Now and then equal ones, which keeps a tie, or a pair, which keeps a sum or a difference. */
function directionAt(draws: Draw[], index: number, random: Random): Direction {
  const draw = draws[index] as Draw;
  const choice = random.next();
  if (choice < 0.7) return [[index, 1n]];
  const others = [...draws.keys()].filter((at) => at !== index && sameRange(draws[at] as Draw, draw));
  const equal = others.filter((at) => draws[at]?.value === draw.value);
  if (choice < 0.85 && equal.length > 0) return [index, ...equal].map((at) => [at, 1n]);
  const other = random.pick(others);
  return other === undefined
    ? [[index, 1n]]
    : [
        [index, 1n],
        [other, random.chance(0.5) ? 1n : -1n],
      ];
}

/** Moves some draws for as long as that brings the input nearer, jumping to where a straight line says the goal is. */
function searchLine(start: Point, direction: Direction, measure: Measure, random: Random): Point {
  let best = start;
  const span = spanOf(start.sample.tape.draws[direction[0]?.[0] ?? 0] as Draw);
  const tryStep = ({ sample }: Point, step: bigint): number | typeof UNCHANGED => {
    const draws = [...sample.tape.draws];
    for (const [index, sign] of direction) {
      const draw = draws[index];
      if (draw) draws[index] = { ...draw, value: clamped(draw, BigInt(draw.value) + sign * step) };
    }
    const point = measure({ manner: sample.tape.manner, draws }, sample);
    if (point === UNCHANGED) return point;
    if (point && point.distance < best.distance) best = point;
    return point?.distance ?? Infinity;
  };
  const jump = (from: Point, step: bigint, share: number): void => {
    const length = Math.round(Number(step) * share);
    if (best.distance > 0 && Number.isFinite(length) && length !== 0 && BigInt(length) !== step)
      tryStep(from, BigInt(length));
  };
  let step = (random.chance(0.4) ? 1n : anyMagnitude(random, span / 2n + 1n)) * (random.chance(0.5) ? 1n : -1n);
  let [misses, flats, hasChanged] = [0, 0, false];
  for (let strides = 0; strides < MOST_STRIDES && step !== 0n && best.distance > 0 && flats < 2; strides++) {
    const from = best;
    const reached = tryStep(from, step);
    const isFlat = reached === UNCHANGED || reached === from.distance;
    if (isFlat && !hasChanged && step * COARSER < span && -step * COARSER < span) {
      step *= -COARSER;
      continue;
    }
    hasChanged ||= !isFlat;
    const stepped = best;
    if (isFlat) {
      flats++;
    } else if (reached < Infinity) {
      // Distances have no sign, so the goal may lie beyond the two points or between them.
      jump(from, step, from.distance / (from.distance - reached));
      if (best === stepped) jump(from, step, from.distance / (from.distance + reached));
    }
    if (best === from) step = ++misses % 2 === 0 || reached === Infinity ? -step / 4n : -step;
    else [misses, flats, step] = [0, 0, best === stepped ? step * 2n : step];
  }
  return best;
}

export function climbAlong(start: Point, index: number, measure: Measure, random: Random): Point {
  return index < start.sample.tape.draws.length ? searchLine(start, [[index, 1n]], measure, random) : start;
}

/** Changes an input's draws, along at most `lines` directions, to bring it as near to a goal as it will go. */
export function climb(start: Point, lines: number, measure: Measure, random: Random): Point {
  let best = start;
  let order: number[] = [];
  for (let line = 0; line < lines && best.distance > 0 && best.sample.tape.draws.length > 0; line++) {
    const { draws } = best.sample.tape;
    // The first draw usually sets a length, on which the others' places depend.
    if (order.length === 0) order = [...random.shuffled([...draws.keys()].slice(1, 2000)), 0];
    const index = order.pop() as number;
    if (index < draws.length) best = searchLine(best, directionAt(draws, index, random), measure, random);
  }
  return best;
}
