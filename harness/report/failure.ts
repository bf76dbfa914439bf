import stringWidth from "string-width";
import type { Case } from "../core/case.ts";
import { typedCall } from "../core/conventions/call.ts";
import type { Form } from "../core/conventions/convention.ts";
import { describeForm } from "../core/conventions/form.ts";
import { pictureOf } from "../core/picture.ts";
import { SITES } from "../core/sites/index.ts";
import type { Terms } from "../core/terms.ts";
import { firstDifference, plural, printable, shortened, showValue } from "../core/text.ts";
import type { Failure } from "../judge/verdict.ts";
import type { CodeError } from "../runner/outcome.ts";
import type { Colours } from "./colours.ts";

const CONTEXT = 48;
const MAX_INPUT_LENGTH = 300;
const MIN_EXCERPT_LENGTH = 16;

/** The part of `text` around `offset`, and the column on screen at which that offset lands. */
function excerpt(text: string, offset: number): { line: string; column: number } {
  const start = Math.max(0, offset - CONTEXT);
  const before = (start > 0 ? "…" : "") + printable(text.slice(start, offset));
  const after = printable(text.slice(offset, offset + CONTEXT)) + (offset + CONTEXT < text.length ? "…" : "");
  return { line: before + after, column: stringWidth(before) };
}

/** Spaces before a line's end, which an escaped string still hides. */
const withVisibleSpaces = (literal: string): string =>
  literal.replace(/ +(\\n|"$)?/g, (run, end?: string) => (end ? run.replaceAll(" ", "·") : run));

export type Row = [label: string, text: string];

export function differenceRows(expected: unknown, actual: unknown, terms: Terms, colours: Colours): Row[] {
  const { tidyOutput } = SITES[terms.site];
  // What the site ignores must not be marked as the difference.
  const tidied = (value: unknown): unknown => {
    if (typeof value !== "string" || terms.challenge === "quine") return value;
    if (terms.challenge === "ascii-art" && SITES[terms.site].hasConventions) return pictureOf(value);
    return terms.io === "function" ? value : tidyOutput(value);
  };
  const [wanted, got] = [expected, actual].map((value) => withVisibleSpaces(showValue(tidied(value)))) as [
    string,
    string,
  ];
  const offset = firstDifference(wanted, got);
  const { line, column } = excerpt(got, offset);
  const lineNumber = got.slice(0, offset).split("\\n").length;
  const place = typeof actual === "string" && lineNumber > 1 ? ` on line ${lineNumber}` : "";
  return [
    ["expected", colours.green(excerpt(wanted, offset).line)],
    ["actual", colours.red(line)],
    ["", `${" ".repeat(column)}^ first difference${place}`],
  ];
}

export function errorRows({ message, offset }: CodeError, code: string, colours: Colours): Row[] {
  const rows: Row[] = [["error", colours.red(printable(message))]];
  if (offset === undefined) return rows;
  const { line, column } = excerpt(code, offset);
  return [...rows, ["code", line], ["", `${" ".repeat(column)}^`]];
}

function sizeOf(value: unknown, shown: string): string {
  if (Array.isArray(value)) return plural(value.length, "item");
  if (typeof value !== "string") return plural(shown.length, "character");
  const lines = value.replace(/\n$/, "").split("\n").length;
  return plural(value.length, "character") + (lines > 1 ? ` on ${plural(lines, "line")}` : "");
}

/** The whole input if it fits in `maxLength`; otherwise each long value is an excerpt with its size. */
export function showInput(input: Case["input"], maxLength: number = MAX_INPUT_LENGTH): string {
  const values = typeof input === "string" ? [input] : input;
  const texts = values.map((value) => showValue(value));
  const whole = texts.join(", ") || "(no arguments)";
  if (whole.length <= maxLength) return whole;
  const room = Math.floor(maxLength / 3);
  const share = Math.floor(room / values.length);
  if (share < MIN_EXCERPT_LENGTH) return `${shortened(whole, room)} (${plural(values.length, "argument")})`;
  return texts
    .map((text, at) => (text.length > share ? `${shortened(text, share)} (${sizeOf(values[at], text)})` : text))
    .join(", ");
}

function showOrigin({ origin }: Case): string {
  if (origin.kind === "example") return printable(origin.name);
  return origin.kind === "saved" ? "a saved failure" : "generated";
}

export function labelledLines(rows: Row[], colours: Colours): string[] {
  return rows.map(([label, text]) => `${colours.dim(label.padEnd(9))} ${text}`);
}

/** How an answer that has conventions was run. */
export function formRows(form: Form | undefined, input: Case["input"]): Row[] {
  if (!form?.length) return [];
  const typed = typedCall(form, input);
  const run: Row =
    "call" in typed ? ["call", shortened(printable(typed.call), MAX_INPUT_LENGTH)] : ["stdin", showInput(typed.stdin)];
  return [["assuming", `that it ${printable(describeForm(form))}`], run];
}

/** The lines that explain a failure, below its headline. */
export function failureLines(failure: Failure, code: string, terms: Terms, colours: Colours): string[] {
  const { failed, after = [], actual, error } = failure;
  const rows = [
    ...(failed ? formRows(failure.form, failed.input) : []),
    ...after.map(({ input }): Row => ["after", showInput(input)]),
  ];
  if (failed) rows.push(["input", `${showInput(failed.input)}  ${colours.dim(`(${showOrigin(failed)})`)}`]);
  if (failed && actual) rows.push(...differenceRows(failed.expected, actual.value, terms, colours));
  if (error) rows.push(...errorRows(error, code, colours));
  return labelledLines(rows, colours);
}
