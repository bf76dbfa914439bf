import { byteCount } from "../../core/size.ts";
import { parseScript } from "../../syntax/parse.ts";
import { printProgram } from "../../syntax/print.ts";
import { codeOf, lengthWithin } from "../synthesis/bank.ts";
import { wantedIn } from "../synthesis/match.ts";
import { binary } from "../synthesis/operators.ts";
import { modulo } from "./arithmetic.ts";
import type { Best } from "./best.ts";
import type { Figures } from "./figures.ts";
import type { Key } from "./keys.ts";
import { listings } from "./listings.ts";
import { Pace } from "./pace.ts";
import type { Search, Share } from "./table.ts";

/** Beyond this, more tries than time allows. */
const MOST_DIGITS = 8;
/** A list may have so many places for each row, and so many more. A longer one loses to an object. */
const MOST_PLACES = { perRow: 8, extra: 20 };
/** A modulus may be this much above a list's length, and still miss the places beyond by luck. */
const MOST_OVERHANG = 4;
/** Spelling a list costs about as much as this many tests. */
const LISTING_TESTS = 10_000;
const REMAINDER = binary("%").level;

/** The ways to scatter a key `k` by a constant `c`, before a last remainder brings it into the list. */
const SCATTERS: { code(key: string, constant: number): string; of(key: number, constant: number): number }[] = [
  { code: (key, constant) => `(${key})%${constant}`, of: (key, constant) => modulo(key, constant) },
  { code: (key, constant) => `${constant}%(${key})`, of: (key, constant) => modulo(constant, key) },
];

/** Finds out which indexes keep unlike outputs apart, and offers the lists that go with them. */
class Lister {
  readonly fewestPlaces: number;
  private readonly wanted: number[];
  private readonly outputs: unknown[];
  private readonly best: Best;
  /** A list of each output once, without its index. Each further place adds a byte or more. */
  private readonly shortestList: number;
  /** For each place, the last try that used it, and the output that it then held. */
  private readonly tries: Float64Array;
  private readonly held: Float64Array;
  private try = 0;

  constructor({ rows }: Figures, outputs: unknown[], best: Best) {
    [this.wanted, this.outputs, this.best] = [rows.map(wantedIn), outputs, best];
    const distinct = [...new Map(this.wanted.map((wanted, row) => [wanted, outputs[row]])).values()];
    const sizes = [...listings("i", distinct)].map((code) => byteCount(printProgram(parseScript(`_=${code}`))));
    this.shortestList = Math.min(...sizes) - "_=i".length;
    this.fewestPlaces = distinct.length;
    this.tries = new Float64Array(MOST_PLACES.perRow * rows.length + MOST_PLACES.extra);
    this.held = new Float64Array(this.tries.length);
  }

  /** The longest list that could be a gain, with an index of this length. */
  mostPlaces(indexLength: number): number {
    return Math.min(this.best.room - indexLength - this.shortestList + this.fewestPlaces, this.tries.length);
  }

  private keepsApart(values: number[], modulus: number, places: number): boolean {
    const { wanted, tries, held } = this;
    this.try++;
    for (let row = 0; row < wanted.length; row++) {
      const place = modulo(values[row] as number, modulus) | 0;
      if (place >= places || (tries[place] === this.try && held[place] !== wanted[row])) return false;
      tries[place] = this.try;
      held[place] = wanted[row] as number;
    }
    return true;
  }

  offer(index: string, places: number[]): void {
    const entries: unknown[] = [];
    for (const [row, place] of places.entries()) entries[place] = this.outputs[row];
    for (const code of listings(index, entries)) this.best.offer(code);
  }

  /** Offers each last remainder that will do. Gives the work done, in tests. */
  offerFolded(index: () => string, length: number, values: number[]): number {
    let tests = values.length;
    for (let modulus = this.fewestPlaces; ; modulus++, tests += 2) {
      const places = this.mostPlaces(length + (modulus < 10 ? "%9" : "%99").length);
      if (places < this.fewestPlaces || modulus > places + MOST_OVERHANG) return tests;
      if (!this.keepsApart(values, modulus, places)) continue;
      this.offer(
        `${index()}%${modulus}`,
        values.map((value) => value % modulus),
      );
      tests += LISTING_TESTS;
    }
  }
}

function* scattered(lister: Lister, key: Key, digits: number, share: Share, pace: Pace): Search {
  const values = [...key.values];
  for (const [side, { code, of }] of SCATTERS.entries()) {
    const length = lengthWithin(key.term, REMAINDER + side) + 1 + digits;
    const end = Math.min(10 ** digits, side === 0 ? key.greatest : key.least && Number.POSITIVE_INFINITY);
    for (let constant = 10 ** (digits - 1) + share.index; constant < end; constant += share.count) {
      if (lister.mostPlaces(length + "%9".length) < lister.fewestPlaces) break;
      for (let row = 0; row < values.length; row++) values[row] = of(key.values[row] as number, constant);
      if (pace.isDueAfter(lister.offerFolded(() => code(codeOf(key.term), constant), length, values))) yield;
    }
  }
}

/** Formulas such as `"2740951"[k%39%7]`, where the index need only keep unlike outputs apart. Shorter indexes come first. */
export function* lookups(figures: Figures, outputs: unknown[], allKeys: Key[], best: Best, share: Share): Search {
  const [lister, pace] = [new Lister(figures, outputs, best), new Pace()];
  const keys = allKeys.filter(({ least }) => least >= 0);
  for (let length = 1; lister.mostPlaces(length) >= lister.fewestPlaces; length++) {
    if (length > (keys.at(-1)?.term.length ?? 0) + MOST_DIGITS) return;
    for (const [rank, key] of keys.entries()) {
      const { term, values, greatest } = key;
      const digits = length - term.length;
      if (digits < 0) break;
      if (digits > 0 && digits <= MOST_DIGITS) yield* scattered(lister, key, digits, share, pace);
      if (digits > 0 || (rank > 0 && rank % share.count !== share.index)) continue;
      const isDirect = greatest < lister.mostPlaces(term.length);
      if (isDirect) lister.offer(codeOf(term), values);
      const tests = lister.offerFolded(() => `(${codeOf(term)})`, lengthWithin(term, REMAINDER), values);
      if (pace.isDueAfter(tests) || isDirect) yield;
    }
  }
}
