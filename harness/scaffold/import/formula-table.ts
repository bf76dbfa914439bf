import { UserError } from "../../core/error.ts";
import { plural, showValue } from "../../core/text.ts";
import { inputKey } from "../../core/values.ts";
import { type Equality, PARAMETER_NAMES, type Table } from "../../golfer/formula/table.ts";
import { parseExamples } from "../../workspace/examples.ts";
import { isCompanionJson } from "./companion.ts";
import type { Imported, ImportOptions } from "./imported.ts";
import { importPage } from "./index.ts";
import { decodePage } from "./page.ts";

/** Far more than an answer would ever spell out. */
const MOST_ROWS = 5000;
const SHOWN_LENGTH = 60;

/** A page's first case may begin with a bracket too, but not with these keys. */
const LOOKS_LISTED = /^\s*\[\s*(\{\s*"(args|output)"|\]\s*$)/;

function read(
  bytes: Uint8Array,
  path: string,
  options: ImportOptions,
): Pick<Imported, "examples" | "notes" | "compare"> {
  const text = decodePage(bytes, path);
  if (LOOKS_LISTED.test(text) || (/\.json$/i.test(path) && !isCompanionJson(text)))
    return { examples: parseExamples(text, path, "function"), notes: [] };
  const imported = importPage(bytes, path, options);
  if (imported.io === "function") return imported;
  const bare = (sample: unknown): string => String(sample).replace(/\n$/, "");
  return {
    examples: imported.examples.map(({ name, input, output }) => ({
      name,
      input: [bare(input)],
      output: bare(output),
    })),
    notes: [...imported.notes, "each sample is one string, without its last newline"],
  };
}

function faultOf({ rows, equality }: Table): string | undefined {
  const arity = rows[0]?.args.length;
  if (arity === undefined) return "has no rows";
  if (rows.length > MOST_ROWS)
    return `has ${plural(rows.length, "row")}, and the limit is ${MOST_ROWS.toLocaleString("en-US")}`;
  if (arity > PARAMETER_NAMES.length)
    return `its rows have ${arity} arguments, and the limit is ${PARAMETER_NAMES.length}`;
  const firstRows = new Map<string, number>();
  const outputAt = (row: number): string => inputKey([equality === "truthy" ? !rows[row]?.output : rows[row]?.output]);
  for (const [row, { args }] of rows.entries()) {
    if (args.length !== arity) return `row 1 has ${plural(arity, "argument")}, and row ${row + 1} has ${args.length}`;
    const first = firstRows.get(inputKey(args)) ?? row;
    firstRows.set(inputKey(args), first);
    if (outputAt(first) !== outputAt(row))
      return `rows ${first + 1} and ${row + 1} give ${showValue(args, SHOWN_LENGTH)} two outputs`;
  }
  const outputs = new Set(rows.map(({ output }) => inputKey([output])));
  if (equality === "truthy" && outputs.size > 1 && rows.every(({ output }) => output))
    return "every output is truthy, so --truthy would let a constant pass; write the falsy ones as 0 or false";
  return undefined;
}

/** The table for `golf formula`: an `examples.json`, or the examples of a page. */
export function importTable(
  bytes: Uint8Array,
  path: string,
  equality: Equality,
  options: ImportOptions,
): { table: Table; notes: string[] } {
  const { examples, notes, compare } = read(bytes, path, options);
  const rows = examples.map(({ input, output }) => ({ args: input as unknown[], output }));
  const table = { rows, equality: compare?.truthy ? "truthy" : equality };
  const fault = faultOf(table);
  if (fault) throw new UserError(`${path}: ${fault}`);
  // There is no puzzle.json to change.
  return { table, notes: notes.filter((note) => !note.includes("puzzle.json")) };
}
