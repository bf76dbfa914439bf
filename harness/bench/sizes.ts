import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runInNewContext } from "node:vm";
import { printable } from "../core/text.ts";
import { markdownTable } from "../report/table.ts";
import { puzzleNames } from "../workspace/puzzle.ts";
import { copyOf, geometricMean, golfJson } from "./scratch.ts";

interface Minified {
  code: string;
  bytes: number;
  starts: { name: string; size: number }[];
  candidates: number;
  searchMs: number;
}

type Baselines = Record<string, { best: number; par?: number }>;

const OPTIONS = {
  time: { type: "string", default: "10" },
  seed: { type: "string", default: "1" },
  runs: { type: "string", default: "20000" },
} as const;

/** The plain way to try a candidate, on the cheapest code that there is. */
function freshContextRate(): number {
  const [started, count] = [performance.now(), 500];
  for (let index = 0; index < count; index++) runInNewContext(`${index}`, {}, { timeout: 50 });
  return (count / (performance.now() - started)) * 1000;
}

/** Minifies each puzzle of a workspace from its reference, checks the result on fresh inputs, and prints the table. */
export function sizes(workspace: string, args: string[]): void {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const root = copyOf(workspace, ["reference", "cases"]);
  const path = join(workspace, "baselines.json");
  const baselines: Baselines = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const measured = (positionals.length > 0 ? positionals : puzzleNames(root)).map((name) => {
    const flags = ["--from", "reference", "--time", values.time, "--seed", values.seed, "--save", "searched"];
    const result = golfJson<Minified>(root, "minify", name, ...flags);
    const { ok } = golfJson<{ ok: boolean }>(root, "check", name, "--runs", values.runs);
    const [terser = 0, esbuild = 0] = result.starts.slice(1).map(({ size }) => size);
    const { best = Math.min(terser, esbuild), par = "" } = baselines[name] ?? {};
    const rate = Math.round((result.candidates / result.searchMs) * 1000);
    console.error(`${name}: ${result.bytes} bytes, ${rate}/s${ok ? "" : ", WRONG"}: ${printable(result.code)}`);
    const ratio = result.bytes / best;
    return {
      ...result,
      ratio,
      ok,
      row: [name, terser, esbuild, best, par, result.bytes, ratio.toFixed(2)].map(String),
    };
  });
  const header = ["Puzzle", "terser", "esbuild", "Best general", "Par", "golf minify", "Ratio"];
  const aligns = header.map((_, column) => (column === 0 ? "left" : "right"));
  const total = (key: "candidates" | "searchMs"): number => measured.reduce((sum, result) => sum + result[key], 0);
  console.log(markdownTable([header, ...measured.map(({ row }) => row)], aligns).join("\n"));
  console.log(`\nGeometric mean: ${geometricMean(measured.map(({ ratio }) => ratio)).toFixed(3)}`);
  console.log(`Wrong on ${values.runs} fresh inputs: ${measured.filter(({ ok }) => !ok).length}`);
  const [rate, peer] = [(total("candidates") / total("searchMs")) * 1000, freshContextRate()].map(Math.round);
  console.log(`Candidates run a second: ${rate}; a fresh context and timeout each allows at most ${peer} on a core`);
}
