import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadVariants, variantPath } from "../workspace/variants.ts";
import { median, nodeMs, sampled } from "./measure.ts";
import { copyOf, GOLF, golfJson } from "./scratch.ts";

const RUNS = 1000;
const PROGRAM = "card-game";

const repeated = (count: number, measure: () => number): number => median(Array.from({ length: count }, measure));
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

/** The machine's speed drifts, so each check is set against the starts just before and after it. */
function againstNodeStarts(root: string): void {
  const startMs = (): number => repeated(9, () => nodeMs(["-e", "0"]));
  const runs = [1, 2, 3, 4, 5].map((seed) => {
    const before = startMs();
    const ms = nodeMs([GOLF, "check", "--runs", `${RUNS}`, "--seed", `${seed}`], { cwd: root });
    return { ms, starts: ms / ((before + startMs()) / 2) };
  });
  const starts = Math.round(median(runs.map((run) => run.starts)));
  console.log(
    `golf check --runs ${RUNS}: ${seconds(median(runs.map(({ ms }) => ms)))}, or ${starts} starts of node -e 0`,
  );
}

function againstProcesses(root: string): void {
  const place = { root, name: PROGRAM };
  const input = readFileSync(join(root, "cases", PROGRAM, "sample-1.in"), "utf8");
  const files = loadVariants(place).map(({ name }) => variantPath(place, name));
  const processMs = median(files.map((file) => repeated(11, () => nodeMs([file], { cwd: root, input }))));
  const started = performance.now();
  const { results } = golfJson<{ results: unknown[] }>(root, "check", PROGRAM, "--runs", `${RUNS * 10}`, "--seed", "1");
  const caseMs = (performance.now() - started) / (RUNS * 10 * results.length);
  const peer = `${Math.round(processMs / caseMs)} times as fast as a process each at ${Math.round(processMs)} ms`;
  console.log(`A stdin case of ${PROGRAM}: ${caseMs.toFixed(2)} ms, ${peer}`);
}

/** The speed of `golf check` on this repository's puzzles, and how it grows with the runs. */
export async function check(): Promise<void> {
  const root = copyOf(".");
  againstNodeStarts(root);
  againstProcesses(root);
  for (const runs of [RUNS, RUNS * 10]) {
    const { ms, samplesMb } = await sampled(root, "check", "--runs", `${runs}`, "--seed", "1");
    console.log(`--runs ${runs}: ${seconds(ms)}, at most ${Math.max(...samplesMb)} MB in all processes`);
  }
}
