import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  answerOf,
  BUDGET,
  checkRows,
  doublePuzzle,
  echoPuzzle,
  golf,
  minified,
  readFile,
  startGolf,
  sumPuzzle,
  workspace,
} from "./workspace.ts";

const functionPuzzle = (reference, generator, examples, variants = {}) =>
  workspace({
    "reference/p.ts": reference,
    "cases/p/puzzle.json": { io: "function", site: "cgcc" },
    "cases/p/examples.json": examples.map(([input, output]) => ({ args: [input], output })),
    "cases/p/generate.ts": generator && `export default (fc) => fc.tuple(${generator});`,
    ...Object.fromEntries(Object.entries(variants).map(([name, code]) => [`golfed/p/${name}.js`, code])),
  });

const sumOfSquares = (variants?) =>
  functionPuzzle(
    `export default function sumOfSquares(limit: number): number {
      if (limit < 0) throw new Error("negative");
      let total = 0;
      for (let term = 1; term <= limit; term++) total += Math.pow(term, 2);
      return total;
    }`,
    "fc.nat(300)",
    [[3, 14]],
    variants,
  );

describe("from the reference", () => {
  test("prints only the code, far below terser, and writes no variant", async () => {
    const root = sumOfSquares();
    const { status, stdout, stderr } = await golf(root, "minify", "p", ...BUDGET);
    expect([status, existsSync(join(root, "golfed"))]).toEqual([0, false]);
    expect(stdout.length).toBeLessThan(0.4 * Number(/terser (\d+)/.exec(stderr)[1]));
    expect([0, 1, 300, 3].map((limit) => answerOf(stdout)(limit))).toEqual([0, 1, 9_045_050, 14]);
    expect(stderr).toMatch(/Right on 301 inputs, which are all.*a proof/);
  });

  test("repeats exactly with a seed and a number of steps", async () => {
    const root = sumOfSquares();
    const [one, other] = [await minified(root, "p"), await minified(root, "p")];
    expect([other.steps, other.candidates]).toEqual([one.steps, one.candidates]);
  });

  test("explains an unbroken chain of steps", async () => {
    const { steps, code, bytes, starts, stderr } = await minified(sumOfSquares(), "p", "--explain");
    expect(steps.map(({ after }) => after)).toEqual([...steps.slice(1).map(({ before }) => before), code]);
    expect(steps.reduce((sum, { saved }) => sum + saved, bytes)).toBe(starts[0].size);
    expect(steps[0].before).not.toContain("//");
    expect(stderr).toMatch(/\d+\. drop a check for invalid input: saves \d+ bytes\n +- .*throw.*\n +\+ /);
  });

  test("lists what each strategy cost and saved", async () => {
    const { stats, candidates, stderr } = await minified(sumOfSquares(), "p", "--stats");
    expect(stats.reduce((sum, account) => sum + account.candidates, 0)).toBe(candidates);
    expect(stderr).toMatch(/strategy +ms +candidates +accepted +bytes saved\n/);
    expect(stderr).toMatch(/drop a check for invalid input +\d+ +\d+ +[1-9]\d* +[1-9]/);
  });

  test("turns a table into a formula", async () => {
    const reference = "export default (n: number): number => [2, 5, 1, 4, 0, 3, 6][n];";
    const { code } = await minified(functionPuzzle(reference, "fc.nat(6)", [[0, 2]]), "p");
    expect(code).not.toContain("[");
    expect([0, 1, 2, 3, 4, 5, 6].map((n) => answerOf(code)(n))).toEqual([2, 5, 1, 4, 0, 3, 6]);
  });

  test.each([
    ["sum", sumPuzzle({})],
    ["double", doublePuzzle({})],
    ["echo", echoPuzzle({})],
  ])("saves a generated variant of %s that passes the check", async (name, files) => {
    const root = workspace(files);
    const { code } = await minified(root, name, "--save", "found");
    const rows = await checkRows(root);
    expect(readFile(root, `golfed/${name}/found.js`)).toBe(`${code}\n`);
    expect(rows.found).toMatchObject({ ok: true, kind: "generated" });
    expect(rows.found.bytes).toBeLessThan(rows["baseline:terser"].bytes);
  });
});

describe("from a variant", () => {
  test("starts from the shortest that passes, and is never longer", async () => {
    const root = workspace(sumPuzzle({ wrong: "a=>a", tight: "a=>b=>a+b", loose: "(a, b) => a + b" }));
    expect(await minified(root, "sum")).toMatchObject({ from: "tight", bytes: 9 });
  });

  test("refuses one that fails, and a name that is taken", async () => {
    const root = workspace(sumPuzzle({ wrong: "(a,b)=>a|b" }));
    const failing = await golf(root, "minify", "sum", "--from", "wrong", ...BUDGET);
    const taken = await golf(root, "minify", "sum", "--save", "wrong");
    expect([failing.status, failing.stdout, taken.status]).toEqual([1, "", 2]);
    expect(readFile(root, "golfed/sum/wrong.js")).toBe("(a,b)=>a|b");
  });

  test("returns a program that reads its own source unharmed", async () => {
    const code =
      'console.log(require("fs").readFileSync(0) * require("fs").readFileSync(__filename, "utf8").at(-1)) //2';
    const root = workspace(doublePuzzle({ quine: code }));
    await minified(root, "double", "--save", "found");
    expect((await checkRows(root, "--runs", "20")).found.ok).toBe(true);
  });

  test("packs when characters count and that wins", async () => {
    const text = Array.from({ length: 150 }, (_, index) => ((index * 7919) % 1296).toString(36)).join("");
    const root = workspace({
      "reference/p.ts": `export default (): string => "${text}\\n";`,
      "cases/p/puzzle.json": { io: "args", site: "code.golf" },
      "cases/p/examples.json": [{ args: [], output: text }],
    });
    const { chars } = await minified(root, "p", "--score", "chars", "--save", "packed");
    expect(chars).toBeLessThan(text.length * 0.7);
    expect((await checkRows(root)).packed.ok).toBe(true);
  });
});

describe("what the tests cannot vouch for", () => {
  const clamp = "export default (value: number): number => { const top = 100; return value > top ? top : value; };";

  test("with no generator, only safe rewrites apply, unless the examples are trusted", async () => {
    const root = functionPuzzle(clamp, undefined, [[3, 3]]);
    const [careful, trusting] = [await minified(root, "p"), await minified(root, "p", "--trust-examples")];
    expect([-5, 3, 100, 101].map((value) => answerOf(careful.code)(value))).toEqual([-5, 3, 100, 100]);
    expect(careful.stderr).toMatch(
      /only always-safe rewrites.*; write cases\/p\/generate.ts, or pass --trust-examples/,
    );
    expect([careful.restraint, trusting.restraint]).toEqual(["no-generator", null]);
  });

  test("a drafted generator is not trusted, and one with no examples says what to do", async () => {
    const files = sumPuzzle({}, { draftGenerator: true });
    expect((await minified(workspace(files), "sum")).restraint).toBe("draft-generator");
    const { status, stderr } = await golf(workspace({ ...files, "cases/sum/examples.json": [] }), "minify", "sum");
    expect([status, stderr]).toEqual([2, expect.stringContaining("draftGenerator")]);
  });

  test("a branch that no input reaches is reported and left alone", async () => {
    const reference = 'export default (text: string): string => (text.startsWith("zq!") ? "rare" : text + text);';
    const { code, stderr } = await minified(functionPuzzle(reference, "fc.nat().map(String)", [["1", "11"]]), "p");
    expect(answerOf(code)("zq!x")).toBe("rare");
    expect(stderr).toMatch(/No input reached these parts.*\n.*"rare"/);
  });

  test("a boundary that random inputs would miss is kept", async () => {
    const reference =
      "export default (value: number): number => (value < 500_000 ? value : value === 765_432 ? 0 : 1);";
    const { code } = await minified(functionPuzzle(reference, "fc.nat(1_000_000)", [[1, 1]]), "p");
    expect([499_999, 500_000, 765_432, 765_433].map((value) => answerOf(code)(value))).toEqual([499_999, 1, 0, 1]);
  });

  test.each([
    ["with", "value=>{let length=1;with([7,8])return value+length}"],
    ["eval", 'value=>{let offset=2;return eval("value+offset")}'],
  ])("no safe rewrite renames across %s", async (_, start) => {
    const root = functionPuzzle("export default (n: number): number => n + 2;", undefined, [[1, 3]], { start });
    expect(answerOf((await minified(root, "p")).code)(40)).toBe(42);
  });
});

test("Ctrl-C prints the best confirmed result", async () => {
  const { child, output, done } = startGolf(sumOfSquares(), "minify", "p", "--time", "100");
  await vi.waitFor(() => expect(output.stderr).toMatch(/p: [1-4]\d bytes so far/), { timeout: 90_000 });
  child.kill("SIGINT");
  const { stdout } = await done;
  expect([answerOf(stdout)(4), stdout.length < 50]).toEqual([30, true]);
});
