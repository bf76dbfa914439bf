import { describe, expect, test } from "vitest";
import { CONVENTIONS } from "../core/conventions/index.ts";
import { decodeAto, outputOf } from "./links.ts";
import {
  checkRows,
  golf,
  minified,
  puzzle,
  readFile,
  startGolf,
  sumPuzzle,
  verdictsOf,
  workspace,
} from "./workspace.ts";

const rowsOf = (files, ...args) => checkRows(workspace(files), ...args);

describe.each(CONVENTIONS)("$name", ({ name, examples }) => {
  test.each(examples)(
    "$right passes, and its near miss fails",
    async ({ reference, inputs, config, right, nearMiss }) => {
      const generator = `fc.constantFrom(...${JSON.stringify(inputs)})`;
      const rows = await rowsOf(puzzle({ reference, generator, config, variants: { right, nearMiss } }));
      expect([rows.right.failure, rows.right.conventions]).toEqual([null, expect.arrayContaining([name])]);
      expect(rows.nearMiss.ok).toBe(false);
      expect(rows["baseline:terser"].conventions).toEqual([]);
    },
  );
});

const repeat = (variants, config) =>
  puzzle({
    reference: "(text, times) => [...text].map((letter) => letter.repeat(times)).join('')",
    generator: "fc.tuple(fc.string(), fc.nat(5))",
    examples: [
      { args: ["ab", 2], output: "aabb" },
      { args: ["golf", 1], output: "golf" },
    ],
    variants,
    config,
  });
const MANY = "n=>s=>s.flatMap(c=>Array(n).fill(c))";

test("conventions combine, and every command names them", async () => {
  const root = workspace(repeat({ many: MANY }));
  const names = "character-input, character-output, reordered, curried";
  expect((await checkRows(root)).many.conventions.join(", ")).toBe(names);
  expect((await golf(root, "check")).stdout).toContain(names);
  expect((await golf(root, "bytes")).stdout).toMatch(new RegExp(`many .* [\\d.]+ .s .*${names}`));
  expect((await golf(root, "run", "p", "many", "hi", "3")).stdout).toMatch(
    /call +f\(3\)\(\["h", "i"\]\).*"hhhiii".*pass/s,
  );
  const { child, output, done } = startGolf(root, "watch");
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain(`2 examples  ${names}`);
  child.kill();
  await done;
});

test("a failure shows the likeliest convention, and its call", async () => {
  const root = workspace(repeat({ near: "n=>s=>s.flatMap(c=>Array(n%5).fill(c))" }));
  const { near } = await checkRows(root);
  expect([near.verdict, near.conventions, near.failure.call]).toEqual([
    "wrong",
    expect.arrayContaining(["character-input", "reordered"]),
    expect.stringMatching(/^f\(5\)\(\[".+"\]\)$/),
  ]);
  expect((await golf(root, "check")).stdout).toMatch(/reverse order.*\n +call +f\(5\)\(\[/);
});

test("examples that fit two conventions leave the choice to the generated inputs", async () => {
  const rows = await rowsOf(
    puzzle({
      reference: "(a, b) => (a === 77 ? b : a + b)",
      generator: "fc.tuple(fc.nat(1e6), fc.nat(1e6))",
      examples: [{ args: [1, 2], output: 3 }],
      variants: { reversed: "(b,a)=>a-77?a+b:b", neither: "(a,b)=>a+b", both: "(a,b)=>a-77?b-77?a+b:a:b" },
    }),
  );
  expect([rows.reversed.ok, rows.reversed.conventions]).toEqual([true, ["reordered"]]);
  expect([rows.neither.ok, rows.neither.conventions, rows.both.ok]).toEqual([false, [], false]);
});

test("a variant that changes its convention on one rare input fails, and again on another seed", async () => {
  const root = workspace(sumPuzzle({ mixed: "(a,b)=>a-777?a+b:console.log(a+b)" }));
  expect((await checkRows(root)).mixed.failure.input[0]).toBe(777);
  expect((await golf(root, "check", "--runs", "0")).status).toBe(1);
});

test.each([
  [{ conventions: false }, { many: "error", curried: "pass" }],
  [{ conventions: ["character-input", "reordered"] }, { many: "wrong", curried: "pass" }],
  [{ conventions: ["character-input", "character-output", "reordered"] }, { many: "pass", curried: "pass" }],
  [{ site: "atcoder" }, { many: "error", curried: "pass" }],
])("%j narrows the conventions", async (config, verdicts) => {
  const rows = await rowsOf(repeat({ many: MANY, curried: "s=>n=>s.replace(/./g,c=>c.repeat(n))" }, config));
  expect(verdictsOf(rows)).toEqual(verdicts);
});

test.each([
  [MANY, "Takes strings as lists of characters in the first input, gives", /^\[ 'a', 'a', 'b', 'b' \]\n/],
  ["(s,n)=>console.log(s.replace(/./g,c=>c.repeat(n)))", "Prints the result.", /^aabb\n+golf\n+$/],
  [
    "(s,n)=>{s.splice(0,s.length,...s.flatMap(c=>Array(n).fill(c)))}",
    "leaves the result in its first argument.",
    /^\[ 'a', 'a', 'b', 'b' \]\n/,
  ],
  [
    '[s,n]=(require("fs").readFileSync(0)+"").split`\n`;console.log(s.replace(/./g,c=>c.repeat(n)))',
    "Is a full program that reads standard input",
    /^aabb\ngolf\n$/,
  ],
])("the post for %s states its conventions, and its link keeps to them", async (code, sentence, output) => {
  const { stdout, stderr } = await golf(workspace(repeat({ a: code })), "answer", "p");
  expect([stdout, stderr]).toEqual([expect.stringContaining(sentence), ""]);
  expect(outputOf(decodeAto(stdout))).toMatch(output);
});

describe("the minifier", () => {
  const reverse = (variants) =>
    puzzle({ reference: "(text) => [...text].reverse().join('')", generator: "fc.tuple(fc.string())", variants });

  test("keeps its start's conventions", async () => {
    const root = workspace(reverse({ a: "letters=>{return letters.slice().reverse()}" }));
    expect(await minified(root, "p")).toMatchObject({
      bytes: 14,
      conventions: ["character-input", "character-output"],
    });
    expect(await minified(root, "p", "--from", "reference")).toMatchObject({ bytes: 26, conventions: [] });
  });

  test("finds others with --any-io, and names them", async () => {
    const root = workspace(reverse({}));
    const { bytes, stderr } = await minified(root, "p", "--any-io", "--save", "a");
    expect([bytes, stderr]).toEqual([14, expect.stringContaining("Conventions: character-input, character-output.")]);
    expect([(await checkRows(root)).a.ok, readFile(root, "golfed/p/a.js")]).toEqual([
      true,
      expect.stringContaining("reverse"),
    ]);
  });

  test("says so where there are no others", async () => {
    const { notes } = await minified(workspace(sumPuzzle({}, { conventions: false })), "sum", "--any-io");
    expect(notes).toEqual(["no other convention was tried, as the puzzle allows none"]);
  });
});
