import { matches } from "../../core/compare.ts";
import type { Comparison } from "../../core/terms.ts";

export type Equality = "exact" | "loose" | "truthy";

/** Every input that a formula will meet, each with its output. All rows have the same number of arguments. */
export interface Table {
  rows: { args: unknown[]; output: unknown }[];
  equality: Equality;
}

/** A search that works in short bursts, so that others get their turn. It offers what it finds to a `Best`. */
export type Search = Generator<void, void>;

/** Searches on several cores divide their work by this. */
export interface Share {
  index: number;
  count: number;
}

export const PARAMETER_NAMES = [..."abcdefghijklmnopqrstuvwxyz"];

const COMPARISONS: Record<Equality, Comparison> = { exact: {}, loose: { loose: true }, truthy: { truthy: true } };

export function parametersOf({ rows }: Table): string[] {
  const args = rows[0]?.args ?? [];
  return args.length === 1 ? [typeof args[0] === "string" ? "s" : "n"] : PARAMETER_NAMES.slice(0, args.length);
}

/** What a formula must give for each row, in its shortest form. */
export function outputsOf({ rows, equality }: Table): unknown[] {
  if (equality === "truthy") return rows.map(({ output }) => Number(Boolean(output)));
  const outputs = rows.map(({ output }) => output);
  const isNumeric = (output: unknown): boolean =>
    typeof output === "boolean" || (typeof output !== "object" && String(Number(output)) === String(output));
  return equality === "loose" && outputs.every(isNumeric) ? outputs.map(Number) : outputs;
}

/** Only two parameters are shorter one by one, as `a=>b=>`. */
export const CURRIED_HEADER = "a=>b=>";

/** Runs a function that the search wrote. The table's text is in it only as literals. */
export function givesEveryRow({ rows, equality }: Table, code: string): boolean {
  const terms = { io: "function", site: "cgcc", compare: COMPARISONS[equality], challenge: undefined } as const;
  try {
    const formula = new Function(`return ${code}`)();
    return rows.every(({ args, output }) => {
      const actual = code.startsWith(CURRIED_HEADER) ? formula(args[0])(args[1]) : formula(...args);
      // The judge takes -0 for 0, but it would show when printed.
      return matches(actual, output, terms) && (equality !== "exact" || actual !== 0 || Object.is(actual, output));
    });
  } catch {
    return false;
  }
}
