import { isLiteral, kindOfCell } from "../../core/literal.ts";
import type { Block } from "./arrow-blocks.ts";
import type { ArrowRow } from "./arrow-line.ts";
import type { Row } from "./imported.ts";

const COLUMN_NAME =
  /\b(in|out|inputs?|outputs?|results?|expected|answers?|returns?|arg(ument)?s?|moves|board|string|list|array|number|value)\b/i;
const SIDES = ["input", "output"] as const;

const most = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;

const isWords = (cell: string): boolean => /^[<([]?\p{L}[\p{L} ,_()[\]<>/:-]*$/u.test(cell) && !isLiteral(cell);

/** Whether the first row names the columns. */
function hasHeader([first, ...rest]: Row[]): boolean {
  if (!first || !SIDES.every((side) => isWords(first[side]))) return false;
  if (/\binputs?\b/i.test(first.input) && /\b(outputs?|results?)\b/i.test(first.output)) return true;
  const unlike = SIDES.filter((side) => rest.length > 0 && !rest.some((row) => isWords(row[side])));
  const isOneKindOfLiteral = (side: "input" | "output"): boolean =>
    rest.every((row) => isLiteral(row[side])) && new Set(rest.map((row) => kindOfCell(row[side]))).size === 1;
  const isNamed = SIDES.some((side) => COLUMN_NAME.test(first[side]));
  return isNamed ? unlike.length > 0 : unlike.length === 2 && SIDES.some(isOneKindOfLiteral);
}

/** Rules whose right sides are built from the names on their left. */
function isGrammar(rows: Row[]): boolean {
  const names = new Set(rows.map(({ input }) => input));
  if (![...names].every((name) => /^<?[A-Za-z][\w-]*>?$/.test(name))) return false;
  const buildsOnNames = ({ output }: Row): boolean => {
    const words = output.split(/[^\w<>-]+/).filter(Boolean);
    return words.length > 1 && words.some((word) => names.has(word));
  };
  return rows.filter(buildsOnNames).length * 3 >= rows.length;
}

/** Runs of rows between blank lines. */
function paragraphsOf(rows: ArrowRow[]): ArrowRow[][] {
  const gaps = rows.slice(1).map((row, index) => row.line - (rows[index] as Row).line);
  const usualGap = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const paragraphs: ArrowRow[][] = [];
  for (const [index, row] of rows.entries()) {
    if ((gaps[index - 1] ?? Infinity) > usualGap || index === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(row);
  }
  return paragraphs;
}

/** From the first item that passes to the last. */
function between<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.slice(items.findIndex(test), items.findLastIndex(test) + 1) : [];
}

/** A test for the rows that are cases beyond doubt, given what the block's other rows are like. */
function surenessIn(rows: ArrowRow[], isHeaded: boolean): (row: ArrowRow) => boolean {
  const isTightTable = rows.length > (isHeaded ? 1 : 2) && most(rows, ({ doubt }) => doubt === "tight");
  const isLiteralTable = rows.length > 2 && most(rows, ({ input, output }) => isLiteral(input) && isLiteral(output));
  const isSentence = ({ input, output }: Row): boolean =>
    !isLiteral(input) && !isLiteral(output) && [input, output].some((cell) => /[a-z]{2} [a-z]/i.test(cell));
  const padded = rows.filter(({ doubt, column, input }) => !doubt && column > input.length + 1);
  const [first] = padded;
  const isLinedUp = padded.length > 1 && most(rows, ({ column, doubt }) => !doubt && column === first?.column);
  const isExcused = ({ doubt, column }: ArrowRow): boolean =>
    (isTightTable && doubt === "tight") || (isLinedUp && column === first?.column);
  return (row) => (!row.doubt || isExcused(row)) && !(isLiteralTable && isSentence(row));
}

/** The rows of a block that are cases: none, if it is prose, a grammar or code. */
export function caseRows({ rows, rank }: Block): ArrowRow[] {
  const isSure = surenessIn(rows, rank > 0);
  const isTable = (paragraph: ArrowRow[]): boolean =>
    paragraph.filter(isSure).length * 2 >= paragraph.length && !isGrammar(paragraph);
  const sure = between(between(paragraphsOf(rows), isTable).flat(), isSure);
  // Under a heading that announces cases, rows that all read like sentences or rules are cases all the same.
  const isTableAnyway = rank > 0 && rows.length > 1 && sure.length === 0 && !rows.every(({ isChain }) => isChain);
  const kept = isTableAnyway ? rows : sure;
  return hasHeader(kept) ? kept.slice(1) : kept;
}
