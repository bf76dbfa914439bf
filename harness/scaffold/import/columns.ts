import { type Literals, parseLiterals } from "../../core/literal.ts";
import { shortened } from "../../core/text.ts";
import { ImportError, type ImportOptions, type Row } from "./imported.ts";

// A column is read as a whole: `123` among `abc` and `x1` is text, and among `4` and `56` a number.

interface Cell {
  line: number;
  text: string;
  literals: Literals | undefined;
}

export interface Column<Value> {
  values: Value[];
  notes: string[];
}

const cellOf = (line: number, text: string): Cell => ({ line, text, literals: parseLiterals(text) });
const place = ({ line, text }: Cell): string => `line ${line} (${shortened(text, 40) || "empty"})`;
const countOf = ({ literals }: Cell): number => literals?.values.length ?? 0;

const NAMED_EMPTY = /^[(<[](empty|nothing)( string| input| output)?[)>\]]$/i;

/** Bare text stands for itself, less a remark set well apart from it. */
function bareText(text: string): string {
  const remark = text.search(/\s\s(\/\/|#)\s/);
  return NAMED_EMPTY.test(text) ? "" : text.slice(0, remark < 0 ? undefined : remark).trimEnd();
}

/** Among bare text, quotes are needed only for the empty string and for spaces at the ends. Others are part of it. */
export function textColumn(texts: string[]): string[] {
  const strings = texts.map((text) => {
    const values = parseLiterals(text)?.values;
    return values?.length === 1 && typeof values[0] === "string" ? values[0] : undefined;
  });
  const isAllQuoted = strings.every((string, index) => string !== undefined || texts[index] === "");
  return texts.map((text, index) => {
    const string = strings[index];
    return string !== undefined && (isAllQuoted || string === "" || string.trim() !== string) ? string : bareText(text);
  });
}

/** Nothing if every cell holds literals. Throws if one that does not is more likely a slip than bare text. */
function whyText(cells: Cell[], flag: string): string[] | undefined {
  const odd = cells.find((cell) => countOf(cell) === 0);
  // Brackets with nothing in them are as likely to be text about brackets.
  if (cells.every(({ text }) => /^[()]*$/.test(text))) return [];
  if (!odd) return undefined;
  const enclosed = cells.filter((cell) => countOf(cell) > 0 && /^[[{"'].*[^\s[\]{}(),]/.test(cell.text));
  const slip = cells.find((cell) => countOf(cell) === 0 && cell.text !== "" && !NAMED_EMPTY.test(cell.text));
  const blamed = enclosed.some(({ text }) => /^[[{]/.test(text)) ? (slip ?? odd) : slip;
  if (blamed && enclosed.length * 2 > cells.length) {
    throw new ImportError(
      `${place(blamed)} is no literal, though most are; correct it, leave it out with --lines, or read all as text with ${flag} text`,
    );
  }
  const isMostlyLiteral = cells.filter((cell) => countOf(cell) > 0).length * 2 > cells.length;
  const other = flag === "--inputs" ? "--inputs list reads lists" : "--outputs value reads each on its own";
  return isMostlyLiteral && enclosed.length === 0
    ? [`${place(odd)} is no literal, so all ${flag.slice(2)} are text; ${other}`]
    : [];
}

function holdsBigInt(value: unknown): boolean {
  return typeof value === "bigint" || (Array.isArray(value) && value.some(holdsBigInt));
}

function widened(value: unknown): unknown {
  return Array.isArray(value) ? value.map(widened) : Number.isInteger(value) ? BigInt(value as number) : value;
}

/** Integers of one column have one type, so one that is too big for a number makes all of them BigInts. */
function numberColumn(values: unknown[], cells: Cell[], flag: string): Column<unknown> {
  const big = values.findIndex(holdsBigInt);
  if (big >= 0) {
    const note = `${place(cells[big] as Cell)} needs a BigInt, so its column's integers are all BigInts; ${flag} text reads digits as text`;
    return { values: values.map(widened), notes: [note] };
  }
  const isBits = cells.length > 2 && cells.every(({ text }) => /^[01]+$/.test(text));
  const spelling = isBits ? /^\d{3}/ : /^0[xbo]\w+$|^\d+\.\d+0$/;
  const respelt = cells.find(({ text }, index) => typeof values[index] === "number" && spelling.test(text));
  return { values, notes: respelt ? [`${place(respelt)} is read as a number; ${flag} text keeps its spelling`] : [] };
}

function argumentColumns(lists: unknown[][], cells: Cell[]): Column<unknown[]> {
  const arity = lists.reduce((longest, list) => Math.max(longest, list.length), 0);
  const columns = Array.from({ length: arity }, (_, index) =>
    numberColumn(
      lists.map((list) => list[index]),
      cells,
      "--inputs",
    ),
  );
  return {
    values: lists.map((list, row) => list.map((_, index) => columns[index]?.values[row])),
    notes: columns.flatMap(({ notes }) => notes),
  };
}

/** Items between commas, or else between spaces. Each position is literal only if it is in every row. */
function splitCells(cells: Cell[], byPosition: boolean): unknown[][] {
  if (cells.every(({ literals }) => literals)) return cells.map(({ literals }) => literals?.values ?? []);
  const separator = cells.some(({ text }) => text.includes(",")) ? "," : /\s+/;
  const rows = cells.map(({ text }) => (text === "" ? [] : bareText(text).split(separator)).map((item) => item.trim()));
  const textual = new Set(
    rows.flatMap((items) =>
      items.flatMap((item, at) => (parseLiterals(item)?.values.length === 1 ? [] : [byPosition ? at : 0])),
    ),
  );
  return rows.map((items) =>
    items.map((item, at) =>
      textual.has(byPosition ? at : 0) ? textColumn([item])[0] : parseLiterals(item)?.values[0],
    ),
  );
}

/** `f(1, 2)` in every row, or `(1, 2)` with the same length in every row, is an argument list. */
function withoutCallMarks(rows: Row[]): Cell[] {
  const cells = rows.map(({ line, input }) => cellOf(line, input));
  const calls = rows.map(({ input }) => /^([\w$.]*)\((.*)\)$/.exec(input));
  if (calls.some((call) => !call || call[1] !== calls[0]?.[1])) return cells;
  const inner = rows.map(({ line }, index) => cellOf(line, calls[index]?.[2] ?? ""));
  const isCall = inner.every((cell) => /\w|["']/.test(cell.text) && cell.literals && !cell.literals.isSpaced);
  const isRegular = calls[0]?.[1] !== "" || inner.every((cell) => countOf(cell) === countOf(inner[0] as Cell));
  return isCall && isRegular ? inner : cells;
}

export function inputColumn(rows: Row[], { inputs }: ImportOptions): Column<unknown[]> {
  const asText = (): unknown[][] => textColumn(rows.map(({ input }) => input)).map((text) => [text]);
  if (inputs === "text") return { values: asText(), notes: [] };
  const cells = withoutCallMarks(rows);
  if (inputs === "args") return argumentColumns(splitCells(cells, true), cells);
  if (inputs === "list")
    return argumentColumns(
      splitCells(cells, false).map((items) => [items]),
      cells,
    );
  const first = cells[0] as Cell;
  const uneven = cells.find((cell) => countOf(cell) !== countOf(first));
  if (uneven && cells.every(({ literals }) => literals) && cells.some((cell) => countOf(cell) > 1)) {
    throw new ImportError(
      `${place(first)} and ${place(uneven)} hold different numbers of values; say whether each input is one list (--inputs list), one string (--inputs text) or separate arguments (--inputs args)`,
    );
  }
  const notes = whyText(cells, "--inputs");
  if (notes) {
    const commas = new Set(cells.map(({ text }) => text.split(",").length));
    if (commas.size === 1 && !commas.has(1))
      notes.push("each input is one string; --inputs args splits it at its commas");
    return { values: asText(), notes };
  }
  const column = argumentColumns(splitCells(cells, true), cells);
  if (countOf(first) > 1 && cells.every(({ text }) => /^[-\d.,\s]+$/.test(text))) {
    column.notes.push(`each input is ${countOf(first)} arguments; --inputs list or --inputs text makes it one`);
  }
  return column;
}

/** `isVerdict` says that the outputs are the words truthy and falsy. */
export function outputColumn(rows: Row[], { outputs }: ImportOptions): Column<unknown> & { isVerdict?: boolean } {
  const cells = rows.map(({ line, output }) => cellOf(line, output));
  const texts = textColumn(rows.map(({ output }) => output));
  if (outputs === "text") return { values: texts, notes: [] };
  if (texts.every((text) => /^(truthy|false?y)\b/i.test(text))) {
    return { values: texts.map((text) => /^t/i.test(text)), notes: [], isVerdict: true };
  }
  const several = cells.find((cell) => countOf(cell) > 1);
  if (outputs !== "value") {
    const isBareList = several && cells.every(({ literals }) => literals);
    const notes = isBareList
      ? [`${place(several)} has several values and no brackets, so all outputs are text; --outputs value reads lists`]
      : whyText(cells, "--outputs");
    if (notes) return { values: texts, notes };
  }
  const values = cells.map(({ literals }, index) =>
    literals && several ? literals.values : literals?.values.length ? literals.values[0] : texts[index],
  );
  return numberColumn(values, cells, "--outputs");
}
