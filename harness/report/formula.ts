import { byteCount } from "../core/size.ts";
import { plural, printable, showValue } from "../core/text.ts";
import { CURRIED_HEADER, type Equality, type Table } from "../golfer/formula/table.ts";

const SHOWN_LENGTH = 60;
const COMPARED: Record<Equality, string> = { exact: "exactly", loose: "under ==", truthy: "in truthiness" };

/** How the table was read, so that a misreading shows before the search has run. */
export function tableLines({ rows }: Table, notes: string[]): string[] {
  const ends = [...new Set([rows[0], rows.at(-1)])].flatMap((row) =>
    row
      ? `f(${row.args.map((arg) => showValue(arg, SHOWN_LENGTH)).join(", ")}) = ${showValue(row.output, SHOWN_LENGTH)}`
      : [],
  );
  return [
    `${plural(rows.length, "row")}: ${ends.join(rows.length > 2 ? " … " : " and ")}`,
    ...notes.map((note) => `note: ${printable(note)}`),
  ];
}

export function formulaLine(code: string, { equality }: Table): string {
  const call = code.startsWith(CURRIED_HEADER) ? ", called as f(a)(b)" : "";
  return `${plural(byteCount(code), "byte")}${call}. It gives every row ${COMPARED[equality]}, and was tried on no other input.`;
}
