import { printable } from "../core/text.ts";
import { limitationNotes, type PuzzleResult } from "../judge/check.ts";
import { unsavedNotes } from "../judge/remember.ts";
import type { Standing } from "../judge/standings.ts";
import { describeConventions } from "./check.ts";
import type { Colours } from "./colours.ts";
import { markdownText } from "./markdown.ts";
import { type Align, markdownTable, textTable } from "./table.ts";

export interface Board {
  result: PuzzleResult;
  standings: Standing[];
}

const HEADER = [
  "#",
  "variant",
  "kind",
  "bytes",
  "chars",
  "verdict",
  "runtime",
  "vs reference",
  "vs minifier",
  "vs record",
];
const ALIGNS: Align[] = ["right", "left", "left", "right", "right", "left", "right", "right", "right", "right"];

const rounded = (value: number): string => String(Number(value.toPrecision(value < 100 ? 2 : 3)));

function showDuration(ms: number): string {
  if (ms >= 1) return `${rounded(ms)} ms`;
  return ms >= 0.001 ? `${rounded(ms * 1e3)} µs` : `${rounded(ms * 1e6)} ns`;
}

const showDifference = (bytes: number): string => (bytes > 0 ? `+${bytes}` : String(bytes));

function cellsOf(standing: Standing, escapeName: (name: string) => string): string[] {
  const { build, failure, bytes, crlfBytes } = standing;
  const orDash = (value: number | null, show: (value: number) => string): string =>
    value === null ? "-" : show(value);
  return [
    orDash(standing.rank, String),
    escapeName(build.name),
    build.kind,
    crlfBytes === null ? String(bytes) : `${bytes} (CRLF ${crlfBytes})`,
    String(standing.chars),
    failure?.kind ?? "pass",
    orDash(standing.runtimeMs, showDuration),
    orDash(standing.runtimeRatio, (ratio) => `${rounded(ratio)}×`),
    orDash(standing.vsBaseline, showDifference),
    orDash(standing.vsRecord, showDifference),
  ];
}

/** With a last column for conventions, if any row has one. */
function tableOf(standings: Standing[], escapeName: (name: string) => string): [rows: string[][], aligns: Align[]] {
  const rows = [HEADER, ...standings.map((standing) => cellsOf(standing, escapeName))];
  const conventions = standings.map(({ form }) => describeConventions(form));
  if (!conventions.some(Boolean)) return [rows, ALIGNS];
  return [rows.map((row, at) => [...row, at === 0 ? "conventions" : conventions[at - 1] || "-"]), [...ALIGNS, "left"]];
}

export function textLeaderboard(boards: Board[], colours: Colours): string {
  const paint = ({ failure, rank }: Standing, line: string): string => {
    if (failure) return colours.red(line);
    return rank === null ? colours.dim(line) : rank === 1 ? colours.green(line) : line;
  };
  return boards
    .map(({ result, standings }) => {
      const [header = "", ...lines] = textTable(...tableOf(standings, printable));
      const rows = standings.map((standing, index) => paint(standing, lines[index] ?? ""));
      const notes = [...result.notes, ...limitationNotes(result), ...unsavedNotes(result)].map((note) =>
        colours.yellow(`note: ${printable(note)}`),
      );
      return [colours.bold(printable(result.puzzle.name)), colours.dim(header), ...rows, ...notes].join("\n");
    })
    .join("\n\n");
}

export function markdownLeaderboard(boards: Board[]): string {
  return boards
    .map(({ result, standings }) => {
      const table = markdownTable(...tableOf(standings, markdownText));
      return [`### ${markdownText(result.puzzle.name)}`, "", ...table].join("\n");
    })
    .join("\n\n");
}
