import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runInNewContext } from "node:vm";
import { printable } from "../core/text.ts";
import { markdownTable } from "../report/table.ts";
import { loadPuzzle, puzzleNames } from "../workspace/puzzle.ts";
import { wrongHiddenInput } from "./hidden-inputs.ts";
import { median } from "./measure.ts";
import { copyOf, geometricMean, golfJson } from "./scratch.ts";

interface Minified {
  code: string;
  bytes: number;
  starts: { name: string; size: number }[];
  unreached: { kept: boolean }[];
  candidates: number;
  searchMs: number;
  conventions: string[];
}

type Measured = Minified & { isWrong: boolean };
type Baselines = Record<string, { best: number; par?: number }>;

const OPTIONS = {
  time: { type: "string", default: "10" },
  steps: { type: "string" },
  seeds: { type: "string", default: "1,2,3" },
  "at-most": { type: "string", default: "Infinity" },
  "any-io": { type: "boolean", default: false },
  runs: { type: "string", default: "20000" },
} as const;

/** The plain way to try a candidate, on the cheapest code that there is. */
function freshContextRate(): number {
  const [started, count] = [performance.now(), 500];
  for (let index = 0; index < count; index++) runInNewContext(`${index}`, {}, { timeout: 50 });
  return (count / (performance.now() - started)) * 1000;
}

/** Each search has a workspace of its own, so that none learns from another's saved failures. */
async function measure(workspace: string, name: string, flags: string[], runs: string): Promise<Measured> {
  const root = copyOf(workspace, ["reference", `cases/${name}`]);
  const result = golfJson<Minified>(root, "minify", name, "--from", "reference", "--save", "searched", ...flags);
  const hidden = join(workspace, "hidden", `${name}.json`);
  const wrongOn = existsSync(hidden) ? await wrongHiddenInput(root, name, result.code, hidden) : undefined;
  const checked =
    runs === "0"
      ? undefined
      : golfJson<{ ok: boolean; results: { failure: unknown }[] }>(root, "check", name, "--runs", runs);
  rmSync(root, { recursive: true });
  const fault = wrongOn ?? (checked?.ok === false ? JSON.stringify(checked.results.at(-1)?.failure) : undefined);
  const rate = Math.round((result.candidates / result.searchMs) * 1000);
  const pins = result.unreached.filter(({ kept }) => kept).length;
  console.error(
    `${name}: ${result.bytes} bytes, ${rate}/s, ${pins} pinned${result.conventions.map((one) => `, ${one}`).join("")}${fault ? `, WRONG on ${fault}` : ""}: ${printable(result.code)}`,
  );
  return { ...result, isWrong: fault !== undefined };
}

/** Minifies each puzzle of a workspace from its reference, checks the results on fresh inputs, and prints the table. */
export async function sizes(workspace: string, args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const path = join(workspace, "baselines.json");
  const baselines: Baselines = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const budget = values.steps ? ["--steps", values.steps] : ["--time", values.time];
  const all: Measured[] = [];
  const rows: string[][] = [];
  const ratios: number[] = [];
  for (const name of positionals.length > 0 ? positionals : puzzleNames(workspace)) {
    const results: Measured[] = [];
    for (const seed of values.seeds.split(","))
      results.push(
        await measure(
          workspace,
          name,
          [...budget, ...(values["any-io"] ? ["--any-io"] : []), "--seed", seed],
          values.runs,
        ),
      );
    const [terser = 0, esbuild = 0] = results[0]?.starts.slice(1).map(({ size }) => size) ?? [];
    const bytes = median(results.map((result) => result.bytes));
    const against =
      baselines[name]?.best ?? loadPuzzle(workspace, name).config.records[0]?.bytes ?? Math.min(terser, esbuild);
    rows.push(
      [name, terser, esbuild, against, baselines[name]?.par ?? "", bytes, (bytes / against).toFixed(2)].map(String),
    );
    ratios.push(bytes / against);
    all.push(...results);
  }
  const header = ["Puzzle", "terser", "esbuild", "Against", "Par", "golf minify", "Ratio"];
  const aligns = header.map((_, column) => (column === 0 ? "left" : "right"));
  const total = (key: "candidates" | "searchMs"): number => all.reduce((sum, result) => sum + result[key], 0);
  console.log(markdownTable([header, ...rows], aligns).join("\n"));
  console.log(`\nGeometric mean of the medians: ${geometricMean(ratios).toFixed(3)}`);
  console.log(`Wrong: ${all.filter(({ isWrong }) => isWrong).length} of ${all.length}`);
  if (all.some(({ isWrong }) => isWrong) || geometricMean(ratios) > Number(values["at-most"])) process.exitCode = 1;
  const [rate, peer] = [(total("candidates") / total("searchMs")) * 1000, freshContextRate()].map(Math.round);
  console.log(`Candidates run a second: ${rate}; a fresh context and timeout each allows at most ${peer} on a core`);
}
