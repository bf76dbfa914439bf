import { isLiteral } from "../../core/literal.ts";
import { withoutCodeMarks } from "./arrow-line.ts";
import type { Row } from "./imported.ts";
import { headingText, isFence, type Line } from "./page.ts";
import { isProse } from "./sample-body.ts";

const LABELLED = /^[\s*>-]*(in|out)(?:put)?[\s*]*:[\s*]*(\S.*)$/i;
const VERDICT_HEADING = /^(truthy|true|falsy|falsey|false)( (test ?)?(cases|inputs|examples|values))?$/i;

/** `Input: …` with `Output: …` on the next line. */
export function labelledRows(lines: Line[]): Row[] {
  const filled = lines.filter(({ text }) => text !== "");
  const rows = filled.flatMap((line, index): Row[] => {
    const [, label = "", input = ""] = LABELLED.exec(line.text) ?? [];
    const [, nextLabel = "", output = ""] = LABELLED.exec(filled[index + 1]?.text ?? "") ?? [];
    if (`${label} ${nextLabel}`.toLowerCase() !== "in out") return [];
    return [{ line: line.number, input: withoutCodeMarks(input), output: withoutCodeMarks(output) }];
  });
  // A challenge describes its input and output under the same labels.
  const describes = ({ input, output }: Row): boolean =>
    [input, output].every((cell) => isProse(cell) || /^(an?|the) /i.test(cell));
  return rows.filter((row) => !describes(row));
}

/** Inputs listed under `Truthy` and `Falsy`. */
export function verdictRows(lines: Line[]): Row[] {
  const rows: Row[] = [];
  let list: { output: string; start: number; isFenced: boolean; hasGap: boolean } | undefined;
  for (const { number, text } of lines) {
    const verdict = VERDICT_HEADING.exec(headingText(text))?.[1];
    if (verdict) {
      list = { output: /^t/i.test(verdict) ? "truthy" : "falsy", start: rows.length, isFenced: false, hasGap: false };
    } else if (list && isFence(text)) {
      list = rows.length > list.start ? undefined : { ...list, isFenced: true };
    } else if (list && !list.isFenced && /^[-=]{3,}$/.test(text)) {
      list = rows.length > list.start ? undefined : list;
    } else if (list && text === "") {
      list.hasGap = rows.length > list.start;
    } else if (list) {
      const input = withoutCodeMarks(text);
      const first = rows[0]?.input;
      const isOther = first !== undefined && isLiteral(first) ? !isLiteral(input) : list.hasGap || isProse(input);
      if (isOther && !list.isFenced) list = undefined;
      else rows.push({ line: number, input, output: list.output });
    }
  }
  return new Set(rows.map(({ output }) => output)).size === 2 ? rows : [];
}

const cellsOf = (text: string): string[] =>
  text
    .replace(/^\s*\||\|$/g, "")
    .split(/(?<!\\)\||\t/)
    .map((cell) => withoutCodeMarks(cell).replaceAll("\\|", "|"));

/** A table in Markdown, or with tabs as a browser copies it, whose last column is headed as the output. */
export function gridRows(lines: Line[]): Row[] {
  const rows: Row[] = [];
  let width = 0;
  for (const { number, text } of lines.filter((line) => !/^[-|: ]*$/.test(line.text))) {
    const cells = cellsOf(text);
    const output = cells.at(-1) ?? "";
    if (cells.length > 1 && /^(expected )?(output|result)$|^expected$/i.test(headingText(output))) width = cells.length;
    else if (cells.length === width) rows.push({ line: number, input: cells.slice(0, -1).join(", "), output });
    else width = 0;
  }
  return rows;
}
