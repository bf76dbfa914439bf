import { type Bank, type Term, valueOn } from "../synthesis/bank.ts";
import { type Figures, tellsApart } from "./figures.ts";

/** Values that are worked out for the keys of one bank, over all rows. It bounds time and memory on a long table. */
const MOST_VALUES = 500_000;

/** A whole number that differs wherever the outputs do, and so can be hashed into them. */
export interface Key {
  term: Term;
  /** On every row of the table. */
  values: number[];
  least: number;
  greatest: number;
}

/** Shortest first. */
export function keysOf(figures: Figures, banks: Bank[]): Key[] {
  const keys: Key[] = [];
  for (const { terms } of banks) {
    const whole = terms.filter((term) => !term.isConstant && term.values.every(Number.isInteger));
    for (const term of whole.slice(0, MOST_VALUES / figures.rows.length)) {
      const values = figures.rows.map((row) => valueOn(term, row));
      if (values.every(Number.isInteger) && tellsApart(figures, values))
        keys.push({ term, values, least: Math.min(...values), greatest: Math.max(...values) });
    }
  }
  return keys.sort((one, other) => one.term.length - other.term.length);
}
