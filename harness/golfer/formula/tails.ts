import { constantTerm, joined, type Term, valueOn } from "../synthesis/bank.ts";
import { wantedIn } from "../synthesis/match.ts";
import { binary, type Operator } from "../synthesis/operators.ts";
import { LARGEST_EXACT } from "./arithmetic.ts";
import type { Figures } from "./figures.ts";
import { Pace } from "./pace.ts";

const LAST_OPERATORS = ["+", "-", "*", "%", "&", "|", "^", "<", ">", ">>", "<<", "||"].map(binary);
const MIDDLE_OPERATORS = ["+", "-", "*", "/", "%"].map(binary);
/** A modulus far above the outputs' range only adds a byte. Three steps are only worth trying on few residues. */
const MODULUS_LIMIT = { any: 100, aboveRange: 10, threeSteps: 10 };
/** The last operand may be a leaf with one operator, as in `+n*9`. */
const LONGEST_OPERAND = 3;
/** A tail that is expected to end this many bytes longer than the best one seldom wins by luck. */
const MOST_EXCESS = 2.5;
const MOST_OF_A_KIND = 8;
/** Trying a tail costs about as much as this many tests of a constant. */
const TAIL_TESTS = 50;
/** Two fractions stand for all. A tail that tells others apart is caught when the formula is run. */
const FRACTIONS = [0.1, 0.9];

type Step = [operator: Operator, operand: Term];

/** The steps that turn a scattered number into an output, such as `%5-2`. The first keeps only a residue. */
export interface Tail {
  steps: Step[];
  /** `remainder` needs a whole number, `fraction` is for a quotient, and `mask` takes either. */
  kind: "remainder" | "fraction" | "mask";
  length: number;
  modulus: number;
  /** For each row, whether each residue gives its output, and then whether NaN does. */
  accepts: Uint8Array;
  /** That random residues give every row. */
  chance: number;
}

/** A tail's first steps, with what they make of each residue and of NaN. A `fraction` has two results for each. */
interface Stem extends Pick<Tail, "steps" | "kind" | "modulus"> {
  results: number[][];
}

export function withTail(head: Term, steps: Step[]): Term {
  return steps.reduce((term, [operator, operand]) => joined(operator, term, operand, []), head);
}

const NO_HEAD: Term = { ...constantTerm(0, 1), length: 0 };

function extended(stem: Stem, operator: Operator, value: number): Stem {
  return {
    ...stem,
    steps: [...stem.steps, [operator, constantTerm(value, 1)]],
    results: stem.results.map((results) => results.map((result) => operator.apply(result, value))),
  };
}

function* stems(range: number): Iterable<Stem> {
  for (let operand = 1; operand < Math.min(range + MODULUS_LIMIT.aboveRange, MODULUS_LIMIT.any); operand++) {
    for (const kind of ["remainder", "fraction", "mask"] as const) {
      const modulus = kind === "mask" ? 2 ** (32 - Math.clz32(operand)) : operand;
      if (modulus < 2) continue;
      const residues = [...Array(modulus).keys(), Number.NaN];
      const results = (kind === "fraction" ? FRACTIONS : [0]).map((part) => residues.map((whole) => whole + part));
      const stem = extended({ steps: [], kind, modulus, results }, binary(kind === "mask" ? "&" : "%"), operand);
      yield stem;
      if (modulus >= MODULUS_LIMIT.threeSteps) continue;
      for (const operator of MIDDLE_OPERATORS)
        for (let digit = 1; digit < 10; digit++) yield extended(stem, operator, digit);
    }
  }
}

/** Nothing if a row cannot be had, or if the chance is below `leastChance`. */
function tailOf(figures: Figures, stem: Stem, last: Step | undefined, leastChance: number): Tail | undefined {
  const { modulus, kind, results } = stem;
  const [lows = [], highs = lows] = results;
  const accepted: number[] = [];
  let chance = 1;
  for (const [index, row] of figures.rows.entries()) {
    const [wanted, operand, before] = [wantedIn(row), last ? valueOn(last[1], row) : 0, accepted.length];
    const gives = (result: number): boolean => {
      const value = last ? last[0].apply(result, operand) : result;
      return figures.truthOnly ? !value === !wanted : value === wanted;
    };
    for (let residue = 0; residue <= modulus; residue++)
      if (gives(lows[residue] as number) && gives(highs[residue] as number))
        accepted.push(index * (modulus + 1) + residue);
    chance *= (accepted.length - before - Number(gives(lows[modulus] as number))) / modulus;
    if (chance < leastChance) return undefined;
  }
  const accepts = new Uint8Array(figures.rows.length * (modulus + 1));
  for (const cell of accepted) accepts[cell] = 1;
  const steps = last ? [...stem.steps, last] : stem.steps;
  return { steps, kind, length: withTail(NO_HEAD, steps).length, modulus, accepts, chance };
}

/** The tail and the digits of a constant that can be expected to fit it. */
export const expectedLength = ({ length, chance }: Tail): number => length - Math.log10(chance);

/** The tails that promise the shortest formulas, with a pause now and then. `terms` are those that a last step may use. */
export function* promisingTails(figures: Figures, terms: Term[]): Generator<void, Tail[]> {
  const outputs = figures.rows.map(wantedIn);
  const [lowest, highest] = [Math.min(...outputs), Math.max(...outputs)];
  // A larger constant could only lead away from the outputs.
  const largest = Math.max(-lowest, highest) + MODULUS_LIMIT.aboveRange;
  const isUseful = ({ isConstant, values }: Term): boolean =>
    values.every((value) => Number.isInteger(value) && (!isConstant || Math.abs(value) <= largest));
  const short = terms.filter((term) => term.length <= LONGEST_OPERAND && isUseful(term));
  const digits = short.filter(({ length }) => length === 1);
  const found = new Map<string, Tail>();
  const pace = new Pace();
  let least = Number.POSITIVE_INFINITY;
  for (const stem of stems(highest - lowest)) {
    const stemLength = withTail(NO_HEAD, stem.steps).length;
    const operands =
      stem.steps.length > 1
        ? digits
        : short.filter((term) => term.length < LONGEST_OPERAND || stem.modulus < MODULUS_LIMIT.threeSteps);
    const lasts = LAST_OPERATORS.flatMap((operator) => operands.map((operand): Step => [operator, operand]));
    for (const last of [undefined, ...lasts]) {
      const length = stemLength + (last ? last[0].text.length + last[1].length : 0);
      const tail = tailOf(figures, stem, last, Math.max(10 ** (length - least - MOST_EXCESS), 1 / LARGEST_EXACT));
      if (!tail) continue;
      least = Math.min(least, expectedLength(tail));
      const effect = tail.kind + tail.accepts.join("");
      if (tail.length < (found.get(effect)?.length ?? Number.POSITIVE_INFINITY)) found.set(effect, tail);
    }
    if (pace.isDueAfter(lasts.length * TAIL_TESTS)) yield;
  }
  const ranked = [...found.values()]
    .filter((tail) => expectedLength(tail) <= least + MOST_EXCESS)
    .sort((one, other) => expectedLength(one) - expectedLength(other));
  return [...new Set(ranked.map(({ kind }) => kind))].flatMap((kind) =>
    ranked.filter((tail) => tail.kind === kind).slice(0, MOST_OF_A_KIND),
  );
}
