import { isLiteral } from "../../core/literal.ts";
import { type ArrowRow, arrowRow } from "./arrow-line.ts";
import type { ImportOptions } from "./imported.ts";
import { headingText, isFence, type Line } from "./page.ts";

/** Lines with arrows that stand together. */
export interface Block {
  rows: ArrowRow[];
  /** 2 right under a heading such as "Test cases", 1 under "Examples", else 0. */
  rank: number;
  /** Lines of other text since the block before. */
  distance: number;
  /** It comes after the question, among comments and answers. */
  isInAnswers: boolean;
}

/** Lines of introduction that may stand between a heading and its table. */
const HEADING_REACH = 4;
const MAX_LITERAL_LINES = 60;

const ANSWER_HEADER =
  /^\d+ Answers?\b|^(Share )?Improve this question|[,:(–—-] ?(\S+ )*\d+ (bytes?|chars?|characters)\)?$/i;
const LIST_MARK = /^\s*(?:[-*+•>]|\d+[.)]) +(?=\S)/;
const IGNORED = /^\s*($|\/\/|[-=_+| ]+$|#\s.*[^#\s])/;

function headingRank(text: string, hasArrow: boolean): number {
  const heading = headingText(text);
  // `test -> tset` is a case; `Test cases (input -> output)` is a heading.
  if (hasArrow && !/^(test ?cases|examples) ?([(:,]|are|in|as)/i.test(heading)) return 0;
  if (/\btest[ -]?cases?\b|^(\w+ )?tests?$|テストケース|测试用例/i.test(heading)) return 2;
  return /^(\w+ ){0,3}(examples?|samples?)\b|^(例|示例)$/i.test(heading) ? 1 : 0;
}

/** Lets a bracketed input start on earlier lines, and a bracketed output end on later ones. */
function withWholeLiterals(row: ArrowRow, lines: Line[], index: number): { row: ArrowRow; from: number; to: number } {
  const texts = (from: number, to: number): string[] => lines.slice(from, to).map(({ text }) => text);
  const whole = { row, from: index, to: index };
  if (/[\])}]$/.test(row.input) || row.input === "") {
    for (let from = index - 1; from >= Math.max(0, index - MAX_LITERAL_LINES) && !isLiteral(whole.row.input); from--) {
      if (!/^\s*([[\](){}"'\d-]|$)/.test(lines[from]?.text ?? "")) break;
      const input = [...texts(from, index), row.input].join(" ").trim();
      if (/^[[({]/.test(input) && isLiteral(input)) Object.assign(whole, { row: { ...row, input }, from });
    }
  }
  if (/^[[({]/.test(row.output) || row.output === "") {
    for (
      let to = index + 1;
      to < index + MAX_LITERAL_LINES && to < lines.length && !isLiteral(whole.row.output);
      to++
    ) {
      if (!/^\s*([[\](){}"'\d-]|$)/.test(lines[to]?.text ?? "")) break;
      const output = [row.output, ...texts(index + 1, to + 1)].join(" ").trim();
      if (/^[[({]/.test(output) && isLiteral(output)) Object.assign(whole, { row: { ...whole.row, output }, to });
    }
  }
  return whole.from < whole.to ? { ...whole, row: { ...whole.row, doubt: undefined } } : whole;
}

/** List marks go only when every line with an arrow in a run has one, since an input may start with a dash. */
function withoutListMarks(lines: Line[], options: ImportOptions): Line[] {
  const result = [...lines];
  let run: number[] = [];
  const endRun = (): void => {
    const rest = run.map((index) => (lines[index] as Line).text.replace(LIST_MARK, ""));
    if (run.every((index, at) => rest[at] !== lines[index]?.text)) {
      for (const [at, index] of run.entries()) result[index] = { ...(lines[index] as Line), text: rest[at] as string };
    }
    run = [];
  };
  for (const [index, line] of lines.entries()) {
    const hasArrow = line.text !== "" && arrowRow(line, options) !== undefined;
    if (hasArrow) run.push(index);
    else if (line.text !== "") endRun();
  }
  endRun();
  return result;
}

type Item = { row: ArrowRow } | { text: string };

function itemsOf(page: Line[], options: ImportOptions): Item[] {
  const lines = withoutListMarks(page, options);
  const items: (Item | undefined)[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const row = /^\s*\/\/ /.test(line.text) ? undefined : arrowRow(line, options);
    if (!row || headingRank(line.text, true) > 0) {
      items[index] = { text: line.text };
      continue;
    }
    const whole = withWholeLiterals(row, lines, index);
    items.fill(undefined, whole.from);
    items[index] = { row: whole.row };
    index = whole.to;
  }
  return items.filter((item) => item !== undefined);
}

export function arrowBlocks(lines: Line[], options: ImportOptions): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let heading = { rank: 0, reach: 0 };
  let isInAnswers = false;
  let distance = 0;
  for (const item of itemsOf(lines, options)) {
    if ("row" in item) {
      if (!open) {
        open = { rows: [], rank: heading.reach > 0 ? heading.rank : 0, distance, isInAnswers };
        distance = 0;
        blocks.push(open);
      }
      open.rows.push(item.row);
      if (!item.row.doubt) heading.reach = 0;
      continue;
    }
    const rank = headingRank(item.text, false);
    const isAnswerHeader = ANSWER_HEADER.test(headingText(item.text));
    if (rank > 0 && !isAnswerHeader) {
      heading = { rank: Math.max(rank, heading.reach > 0 ? heading.rank : 0), reach: HEADING_REACH };
    } else if (isAnswerHeader) {
      isInAnswers = true;
      heading.reach = 0;
    } else if (IGNORED.test(item.text)) {
      if (!/^#/.test(item.text)) continue;
    } else if (!isFence(item.text)) {
      heading.reach--;
      distance++;
    }
    open = undefined;
  }
  return blocks;
}
