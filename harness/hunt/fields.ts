import type { Input, Manner, Recipe } from "../core/case.ts";
import type { Random } from "../core/random.ts";
import { climbAlong, type Measure, UNCHANGED } from "./climb.ts";
import type { Sample } from "./sampler.ts";
import { hashOf } from "./seen.ts";
import { anyMagnitude, type Choose, clamped, type Draw, type Range, spanOf, type Tape } from "./tape.ts";

const MOST_FIELDS = 16;
const MOST_DRAWS = 24;
/** Steps of every size along one draw, which show the fields that it moves and how readily. */
const PROBES_PER_DRAW = 120;
/** A draw with fewer answers than this is tried whole soon enough. */
const LEAST_SPAN = 1000n;
/** Climbs towards one field's value, before the input is taken to be one that the generator cannot yield. */
const CLIMBS_PER_FIELD = 4;
/** In the wrong order, or from some inputs, every step towards a field spoils one that is settled. */
const TRIES = 4;

/** A copy of a value with each whole number in it, also those written in text, passed through `change`. */
function mapFields(value: unknown, change: (field: number, width: number) => string | number): unknown {
  if (typeof value === "number") return Number.isSafeInteger(value) ? Number(change(value, 0)) : value;
  if (typeof value === "string")
    return value.replace(/\d{1,15}/g, (digits) => String(change(Number(digits), digits.length)));
  if (Array.isArray(value)) return value.map((item) => mapFields(item, change));
  const isPlain = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
  return isPlain
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapFields(item, change)]))
    : value;
}

function fieldsOf(input: Input): { value: number; width: number }[] {
  const fields: { value: number; width: number }[] = [];
  mapFields(input, (value, width) => fields.push({ value, width }));
  return fields;
}

type Make = (tape: Tape) => Sample | undefined;

interface Field extends Range {
  /** Where it is always written with this many digits. */
  width: number;
  /** The draw that moves it most, and in how many of the probes it did. */
  draw: number;
  moves: number;
}

/**
 * Where one draw makes several numbers, as a moment makes a year, a month and a day, no small change to the draws moves
 * just one of them. This lets a hunt move each on its own. Such an input may be illegal, so it only counts once
 * `realise` has had the generator yield it.
 */
export class Fields {
  private readonly template: Sample;
  private readonly starts: Sample[];
  private readonly fields: Field[];
  /** The fields that move least readily go first. */
  private order: [at: number, field: Field][];
  /** How many more inputs that order has realised than others have. A wrong one can succeed by luck. */
  private trust = 0;
  /** Nothing where a filter refuses the draws: those that it takes in their place would move every field. */
  private readonly make: Make;
  private readonly random: Random;

  private constructor(starts: [Sample, ...Sample[]], fields: Field[], make: Make, random: Random) {
    this.template = starts[0];
    this.starts = starts;
    this.fields = fields;
    this.order = [...fields.entries()].sort(([, one], [, other]) => one.draw - other.draw || one.moves - other.moves);
    this.make = make;
    this.random = random;
  }

  /** Nothing unless some draw of these samples makes several fields. */
  static of(samples: Sample[], sampleOf: Make, random: Random): Fields | undefined {
    const first = samples.find(({ input, tape }) => tape.draws.length <= MOST_DRAWS && fieldsOf(input).length > 1);
    const count = first ? fieldsOf(first.input).length : 0;
    if (!first || count > MOST_FIELDS) return undefined;
    const sameForm = samples.filter(({ input }) => fieldsOf(input).length === count);
    // A longer tape also holds the draws that a filter refused.
    const template = sameForm.reduce((one, other) => (other.tape.draws.length < one.tape.draws.length ? other : one));
    const make: Make = (tape) => {
      const made = sampleOf(tape);
      return made?.tape.draws.length === tape.draws.length ? made : undefined;
    };
    const own = fieldsOf(template.input);
    const alike = sameForm.map(({ input }) => fieldsOf(input));
    const fields = own.map(({ width }, at): Field => {
      const values = alike.map((others) => others[at]?.value ?? 0);
      const isPadded = alike.every((others) => others[at]?.width === width);
      return { min: Math.min(...values), max: Math.max(...values), width: isPadded ? width : 0, draw: 0, moves: 0 };
    });
    const starts = sameForm.filter(({ tape }) => tape.draws.length === template.tape.draws.length);
    let isEntangled = false;
    for (const [index, draw] of template.tape.draws.entries()) {
      const moves = own.map(() => 0);
      const probes = spanOf(draw) < LEAST_SPAN ? 2 : PROBES_PER_DRAW;
      for (let probe = 0; probe < probes; probe++) {
        // From one input alone, which may lie at a boundary, the fields would seem to move more or less readily than they do.
        const { input, tape } = starts[(probe >> 1) % starts.length] as Sample;
        const from = tape.draws[index] as Draw;
        const value = BigInt(from.value) + anyMagnitude(random, spanOf(from)) * (probe % 2 ? 1n : -1n);
        const moved = make({ ...tape, draws: tape.draws.with(index, { ...from, value }) });
        const [before, after] = [fieldsOf(input), moved ? fieldsOf(moved.input) : []];
        if (after.length === count)
          for (const at of own.keys()) moves[at] = (moves[at] ?? 0) + Number(after[at]?.value !== before[at]?.value);
      }
      isEntangled ||= probes === PROBES_PER_DRAW && moves.filter(Boolean).length > 1;
      // A later draw may depend on an earlier one, so the last to move a field is its own.
      for (const [at, field] of fields.entries())
        if (moves[at]) Object.assign(field, { draw: index, moves: moves[at] });
    }
    return isEntangled ? new Fields([template, ...starts], fields, make, random) : undefined;
  }

  /** An input like the generator's, with a draw for each field. */
  sample(manner: Manner, choose: Choose): Sample {
    const draws: Draw[] = [];
    for (const { min, max } of this.fields)
      draws.push({ min, max, value: clamped({ min, max }, choose({ min, max }, draws)) });
    return this.sampleOf({ manner, draws });
  }

  sampleOf(tape: Tape): Sample {
    let at = 0;
    const input = mapFields(this.template.input, () =>
      String(tape.draws[at]?.value).padStart(this.fields[at++]?.width ?? 0, "0"),
    );
    return { input: input as Input, tape };
  }

  /** The fields of one of the generator's inputs, as draws. Nothing if it has another form. */
  tapeOf({ input, tape: { manner } }: Sample): Tape | undefined {
    const own = fieldsOf(input);
    if (own.length !== this.fields.length) return undefined;
    const draws = own.map(({ value }, at) => {
      const { min, max } = this.fields[at] as Field;
      return { min: Math.min(value, Number(min)), max: Math.max(value, Number(max)), value };
    });
    const tape = { manner, draws };
    return hashOf(this.sampleOf(tape).input) === hashOf(input) ? tape : undefined;
  }

  /** The recipe by which `sample` makes an input of the same form. */
  recipeOf(input: Input): Recipe | undefined {
    const values = fieldsOf(input).map(({ value }) => value);
    return values.length === this.fields.length ? { manner: this.template.tape.manner, values } : undefined;
  }

  /** The generator's own way to an input of `sample`, if one is found. `near` is an input of the generator's that is like it. */
  realise({ tape }: Sample, near?: Sample): Sample | undefined {
    const { random } = this;
    const isStart = near?.tape.draws.length === this.template.tape.draws.length;
    for (let tries = 0; tries < TRIES; tries++) {
      const at = random.below(this.order.length - 1);
      const order = tries % 2 ? this.order.toSpliced(at, 2, ...this.order.slice(at, at + 2).reverse()) : this.order;
      const start = isStart && tries === 0 ? near : (random.pick(this.starts) as Sample);
      const found = this.climbFrom(start, tape.draws, order);
      if (!found) continue;
      this.trust += order === this.order ? Number(start !== near) : -1;
      if (this.trust < 0) [this.order, this.trust] = [order, 0];
      return found;
    }
    return undefined;
  }

  private climbFrom(start: Sample, wanted: Tape["draws"], order: Fields["order"]): Sample | undefined {
    const settled: number[] = [];
    let sample = start;
    const waiting = [...order];
    const postponed = new Set<number>();
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [at, { draw }] = next;
      const distanceOf = ({ input }: Sample): number => {
        const fields = fieldsOf(input);
        const gapAt = (place: number): number =>
          Math.abs((fields[place]?.value ?? Infinity) - Number(wanted[place]?.value));
        return settled.some((place) => gapAt(place) > 0) ? Infinity : gapAt(at);
      };
      const measure: Measure = (tape, from) => {
        const made = this.make(tape);
        return (
          made && (hashOf(made.input) === hashOf(from.input) ? UNCHANGED : { sample: made, distance: distanceOf(made) })
        );
      };
      let point = { sample, distance: distanceOf(sample) };
      for (let climbs = 0; climbs < CLIMBS_PER_FIELD && point.distance > 0; climbs++)
        point = climbAlong(point, draw, measure, this.random);
      sample = point.sample;
      if (point.distance === 0) settled.push(at);
      else if (postponed.has(draw) || waiting.every(([, other]) => other.draw === draw)) return undefined;
      else {
        // Another draw may stand in the way, as the end of a period does for its start.
        postponed.add(draw);
        waiting.unshift(next);
        waiting.sort(([, one], [, other]) => Number(one.draw === draw) - Number(other.draw === draw));
      }
    }
    return sample;
  }
}
