import { ioOf } from "../core/conventions/form.ts";
import { sizeOf } from "../core/size.ts";
import { clipped, printable, showValue } from "../core/text.ts";
import { describeFailure } from "../judge/headline.ts";
import type { SingleRun } from "../judge/single-run.ts";
import { describeSize } from "./check.ts";
import type { Colours } from "./colours.ts";
import { differenceRows, errorRows, formRows, labelledLines, type Row, showInput } from "./failure.ts";

const MAX_LINES = 200;
const MAX_LINE_LENGTH = 10_000;

const isPicture = (value: unknown): boolean => typeof value === "string" && /\n./s.test(value);

function textRows(label: string, text: string): Row[] {
  const lines = text.replace(/\n$/, "").split("\n");
  const shown = lines.slice(0, MAX_LINES).map((line) => printable(clipped(line, MAX_LINE_LENGTH)));
  if (lines.length > MAX_LINES) shown.push(`… (${lines.length - MAX_LINES} more lines)`);
  return shown.map((line, index) => [index === 0 ? label : "", line]);
}

export function singleRunReport(
  { puzzle, build, form, input, expected, actual, log, failure }: SingleRun,
  colours: Colours,
): string {
  const { terms } = puzzle;
  const resultRows = (label: string, value: unknown): Row[] =>
    typeof value === "string" && (terms.io !== "function" || isPicture(value))
      ? textRows(label, value)
      : [[label, showValue(value, MAX_LINE_LENGTH)]];
  const rows: Row[] =
    typeof input === "string" ? textRows("input", input) : [["input", showInput(input, MAX_LINE_LENGTH)]];
  rows.unshift(...formRows(form, input));
  if (log.trim() !== "") rows.push(...textRows(ioOf(form, terms.io) === "function" ? "logged" : "stderr", log));
  if ("value" in expected) rows.push(...resultRows(puzzle.reference ? "reference" : "listed", expected.value));
  else rows.push(["reference", colours.yellow(printable(expected.error))]);
  if (actual) rows.push(...resultRows("variant", actual.value));
  const details: Row[] = [];
  // A number is plain from the lines above; other results may differ in what the eye misses.
  if (failure?.actual && "value" in expected && (terms.io !== "function" || typeof expected.value !== "number")) {
    details.push(...differenceRows(expected.value, failure.actual.value, terms, colours));
  }
  if (failure?.error) details.push(...errorRows(failure.error, build.code, colours));
  // One run of a random answer shows nothing of its odds.
  const isJudged = "value" in expected && terms.challenge !== "random";
  const verdict = failure ? colours.red("FAIL") : isJudged ? colours.green("pass") : "ran";
  const headline = [verdict, printable(build.name), describeSize(sizeOf(build.code, terms.site))];
  if (failure) headline.push(describeFailure(failure, terms));
  return [...labelledLines(rows, colours), "", headline.join("  "), ...labelledLines(details, colours)].join("\n");
}
