import { Random } from "../../core/random.ts";
import { inputKey } from "../../core/values.ts";
import { Bank, constantTerm, type Grammar, type Term } from "../synthesis/bank.ts";
import { type Goal, wantedIn } from "../synthesis/match.ts";
import { BINARY, POWER, RARE_COMPARISONS } from "../synthesis/operators.ts";
import { measuresOf } from "./measures.ts";
import { outputsOf, type Table } from "./table.ts";

/** Banks work on this many rows. Matching conditionals takes two to this power in time. */
const SAMPLES = 12;
/** Leaves up to this long share a bank. Beside them, longer ones would never be reached. */
const LONGEST_SHORT_LEAF = 7;
/** No effort that is within reach gets further than this beyond a bank's leaves. */
const MOST_GROWTH = 8;
/** Each constant multiplies a bank, so only so many come from the table. */
const MOST_OWN_CONSTANTS = 16;
const GRAMMAR: Grammar = {
  operators: [...BINARY, POWER, ...RARE_COMPARISONS],
  isUseful: (values) => values.every(Number.isFinite),
};

/** A table as numbers. Each row holds the leaves' values, then the output. */
export interface Figures extends Omit<Goal, "longest"> {
  /** If not, each output is a number that only stands for it. */
  isNumeric: boolean;
  /** The leaves of each bank, shortest first. */
  families: Term[][];
}

export function figuresOf(table: Table): Figures {
  const outputs = outputsOf(table);
  const isNumeric = outputs.every((output) => typeof output === "boolean" || Number.isFinite(output));
  const texts = outputs.map((output) => inputKey([output]));
  const standIns = new Map(texts.map((text, index) => [text, index]));
  const measures = measuresOf(table);
  const rows = outputs.map((output, index) => [
    ...measures.map(({ values }) => values[index] as number),
    isNumeric ? Number(output) : (standIns.get(texts[index] as string) as number),
  ]);
  // Rare outputs come first, as a dozen samples could easily miss them.
  const shuffled = new Random(1).shuffled(rows);
  const varied = [...new Map(shuffled.map((row) => [wantedIn(row), row])).values()];
  const samples = [...new Set([...varied.slice(0, SAMPLES / 2), ...shuffled])].slice(0, SAMPLES);
  const families = new Map<number, Term[]>();
  for (const [column, { code, level }] of measures.entries()) {
    const values = samples.map((row) => row[column] as number);
    const family = Math.max(code.length, LONGEST_SHORT_LEAF);
    const leaf = { text: code, length: code.length, level, values, isConstant: false, column };
    families.set(family, [...(families.get(family) ?? []), leaf]);
  }
  return { rows, samples, truthOnly: table.equality === "truthy", isNumeric, families: [...families.values()] };
}

/** Whether some values, one for each row, are equal only where the outputs are. */
export function tellsApart({ rows }: Figures, values: unknown[]): boolean {
  const outputs = new Map<unknown, number>();
  return rows.every((row, index) => {
    const known = outputs.get(values[index]) ?? wantedIn(row);
    outputs.set(values[index], known);
    return known === wantedIn(row);
  });
}

export function bankOf({ samples }: Figures, leaves: Term[], longest: number, effort: number): Bank {
  const own = [...samples.map(wantedIn), ...leaves.flatMap(({ values }) => values)].map(Math.abs);
  const twoDigits = [...Array(100).keys()];
  const constants = new Set([
    ...twoDigits,
    ...twoDigits.map((value) => value / 10),
    ...own.slice(0, MOST_OWN_CONSTANTS),
  ]);
  const terms = [...constants].map((value) => constantTerm(value, samples.length));
  return new Bank([...leaves, ...terms], Math.min((leaves[0]?.length ?? 0) + MOST_GROWTH, longest), effort, GRAMMAR);
}
