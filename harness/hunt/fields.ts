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
  private readonly make: (tape: Tape) => Sample | undefined;
  private readonly random: Random;

  private constructor(starts: [Sample, ...Sample[]], fields: Field[], make: Fields["make"], random: Random) {
    this.template = starts[0];
    this.starts = starts;
    this.fields = fields;
    this.order = [...fields.entries()].sort(([, one], [, other]) => one.draw - other.draw || one.moves - other.moves);
    this.make = make;
    this.random = random;
  }

  /** Nothing unless some draw of these samples makes several fields. */
  static of(samples: Sample[], make: Fields["make"], random: Random): Fields | undefined {
    const template = samples.find(({ input, tape }) => tape.draws.length <= MOST_DRAWS && fieldsOf(input).length > 1);
    const own = template ? fieldsOf(template.input) : [];
    if (!template || own.length > MOST_FIELDS) return undefined;
    const alike = samples.map(({ input }) => fieldsOf(input)).filter(({ length }) => length === own.length);
    const fields = own.map(({ width }, at): Field => {
      const values = alike.map((others) => others[at]?.value ?? 0);
      const isPadded = alike.every((others) => others[at]?.width === width);
      return { min: Math.min(...values), max: Math.max(...values), width: isPadded ? width : 0, draw: 0, moves: 0 };
    });
    let isEntangled = false;
    for (const [index, draw] of template.tape.draws.entries()) {
      const moves = own.map(() => 0);
      const probes = spanOf(draw) < LEAST_SPAN ? 2 : PROBES_PER_DRAW;
      for (let probe = 0; probe < probes; probe++) {
        const value = BigInt(draw.value) + anyMagnitude(random, spanOf(draw)) * (probe % 2 ? 1n : -1n);
        const moved = make({ ...template.tape, draws: template.tape.draws.with(index, { ...draw, value }) });
        const others = moved ? fieldsOf(moved.input) : [];
        if (others.length === own.length)
          for (const at of own.keys()) moves[at] = (moves[at] ?? 0) + Number(others[at]?.value !== own[at]?.value);
      }
      isEntangled ||= probes === PROBES_PER_DRAW && moves.filter(Boolean).length > 1;
      // A later draw may depend on an earlier one, so the last to move a field is its own.
      for (const [at, field] of fields.entries())
        if (moves[at]) Object.assign(field, { draw: index, moves: moves[at] });
    }
    const others = samples.filter(({ tape }) => tape.draws.length === template.tape.draws.length);
    return isEntangled ? new Fields([template, ...others], fields, make, random) : undefined;
  }

  /** An input like the generator's, with a draw for each field. */
  sample(manner: Manner, choose: Choose): Sample {
    const draws: Draw[] = [];
    for (const { min, max } of this.fields)
      draws.push({ min, max, value: clamped({ min, max }, choose({ min, max }, draws)) });
    let at = 0;
    const input = mapFields(this.template.input, () =>
      String(draws[at]?.value).padStart(this.fields[at++]?.width ?? 0, "0"),
    );
    return { input: input as Input, tape: { manner, draws } };
  }

  /** The recipe by which `sample` makes an input of the same form. */
  recipeOf(input: Input): Recipe | undefined {
    const values = fieldsOf(input).map(({ value }) => value);
    return values.length === this.fields.length ? { manner: this.template.tape.manner, values } : undefined;
  }

  /** The generator's own way to an input of `sample`, if one is found. */
  realise({ tape }: Sample): Sample | undefined {
    const { random } = this;
    for (let tries = 0; tries < TRIES; tries++) {
      const at = random.below(this.order.length - 1);
      const order = tries % 2 ? this.order.toSpliced(at, 2, ...this.order.slice(at, at + 2).reverse()) : this.order;
      const found = this.climbFrom(random.pick(this.starts) as Sample, tape.draws, order);
      if (!found) continue;
      this.order = order;
      return found;
    }
    return undefined;
  }

  private climbFrom(start: Sample, wanted: Tape["draws"], order: Fields["order"]): Sample | undefined {
    const settled: number[] = [];
    let sample = start;
    for (const [at, { draw }] of order) {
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
      if (point.distance > 0) return undefined;
      sample = point.sample;
      settled.push(at);
    }
    return sample;
  }
}
