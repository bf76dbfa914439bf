// Run from the repository: npm run bench -- <name> [arguments]
import { check } from "./check.ts";
import { memory } from "./memory.ts";
import { sizes } from "./sizes.ts";
import { tables } from "./tables.ts";
import { watch } from "./watch.ts";

const BENCHMARKS: Record<string, (args: string[]) => unknown> = {
  check,
  watch,
  tables,
  memory: (args) => memory("harness/bench/corpus", args),
  puzzles: (args) => sizes(".", args),
  corpus: (args) => sizes("harness/bench/corpus", args),
  edges: (args) => sizes("harness/bench/edges", args),
  experts: (args) => sizes("harness/bench/experts", args),
  workspace: ([path = ".", ...args]) => sizes(path, args),
  holdout: (args) => sizes("harness/bench/holdout", args),
};

const [name = "", ...args] = process.argv.slice(2);
const benchmark = BENCHMARKS[name];
if (benchmark) {
  await benchmark(args);
} else {
  console.error(`Usage: npm run bench -- ${Object.keys(BENCHMARKS).join("|")}`);
  process.exitCode = 2;
}
