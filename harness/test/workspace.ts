import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const GOLF = join(REPOSITORY, "harness/dist/golf.js");

/** A folder with these files, removed after the test. Values that are not text or bytes are written as JSON. */
export function workspace(files) {
  const root = mkdtempSync(join(tmpdir(), "golf-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return root;
}

const PROGRESS_LINE =
  /^(\S+: )?(\d+ of \d+ generated inputs|timing|gathering inputs|[\d,]+ \w+ so far)(, \d+ s left)?( \(\d+ s\))?\n/gm;

/** `done` leaves out the progress lines, which come and go with the machine's speed. `output` has them. */
export function startGolf(root, ...args) {
  const child = spawn(process.execPath, [GOLF, ...args], { cwd: root });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve) =>
    child.on("close", (status) =>
      resolve({ stdout: output.stdout, stderr: output.stderr.replace(PROGRESS_LINE, ""), status }),
    ),
  );
  return { child, output, done };
}

export const golf = (root, ...args) => startGolf(root, ...args).done;

export function golfWithInput(root, input, ...args) {
  const { child, done } = startGolf(root, ...args);
  child.stdin.on("error", () => {}).end(input);
  return done;
}

export const readFile = (root, path) => readFileSync(join(root, path), "utf8");

/** The JSON rows of `golf check`, by variant. */
export async function checkRows(root, ...args) {
  const { stdout } = await golf(root, "check", "--json", "--seed", "1", ...args);
  return Object.fromEntries(JSON.parse(stdout).results.map((row) => [row.variant, row]));
}

export const verdictsOf = (rows) =>
  Object.fromEntries(
    Object.values(rows).flatMap((row) => (row.kind === "baseline" ? [] : [[row.variant, row.verdict]])),
  );

const variantFiles = (puzzle, variants) =>
  Object.fromEntries(Object.entries(variants).map(([name, code]) => [`golfed/${puzzle}/${name}.js`, code]));

export const BUDGET = ["--steps", "4000", "--seed", "1"];

/** The JSON of a short search that repeats, with what it said on standard error. */
export async function minified(root, ...args) {
  const { stdout, stderr } = await golf(root, "minify", ...args, ...BUDGET, "--json");
  expect(stdout, stderr).not.toBe("");
  return { ...JSON.parse(stdout), stderr };
}

export const answerOf = (code) => new Function("code", "return eval(code)")(code);

/** The puzzle `p`. The reference and the generator's arbitrary are expressions. */
export const puzzle = ({ reference, generator, examples, variants = {}, config = {} }) => ({
  "reference/p.ts": reference && `export default ${reference};`,
  "cases/p/puzzle.json": { io: "function", site: "cgcc", ...config },
  "cases/p/examples.json": examples,
  "cases/p/generate.ts": generator && `export default (fc) => ${generator};`,
  ...variantFiles("p", variants),
});

/** A function puzzle: add two numbers. */
export const sumPuzzle = (variants, config = {}) => ({
  "reference/sum.ts": "export default (left: number, right: number): number => left + right;",
  "cases/sum/puzzle.json": { io: "function", site: "cgcc", ...config },
  "cases/sum/examples.json": [
    { args: [1, 2], output: 3 },
    { args: [0, 0], output: 0 },
  ],
  "cases/sum/generate.ts": "export default (fc) => fc.tuple(fc.nat(1000), fc.nat(1000));",
  ...variantFiles("sum", variants),
});

/** A stdin puzzle: double a number. */
export const doublePuzzle = (variants, config = {}) => ({
  "reference/double.ts": "export default (input: string): string => `${Number(input) * 2}\\n`;",
  "cases/double/puzzle.json": { io: "stdin", site: "atcoder", ...config },
  "cases/double/sample-1.in": "4\n",
  "cases/double/sample-1.out": "8\n",
  "cases/double/generate.ts": "export default (fc) => fc.nat(1000).map((n) => `${n}\\n`);",
  ...variantFiles("double", variants),
});

/** A code.golf puzzle: print each argument twice, with a comma between. */
export const echoPuzzle = (variants, config = {}) => ({
  "reference/echo.ts": 'export default (args: string[]): string => args.map((arg) => `${arg},${arg}\\n`).join("");',
  "cases/echo/puzzle.json": { io: "args", site: "code.golf", ...config },
  "cases/echo/examples.json": [
    { args: ["a", "bc"], output: "a,a\nbc,bc" },
    { args: ["7"], output: "7,7\n" },
  ],
  "cases/echo/generate.ts": "export default (fc) => fc.array(fc.nat(999).map(String), { minLength: 1 });",
  ...variantFiles("echo", variants),
});
