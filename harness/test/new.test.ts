import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importPage } from "../scaffold/import/index.ts";
import { loadPuzzle } from "../workspace/puzzle.ts";
import { checkRows, golf, golfWithInput, REPOSITORY, readFile, workspace } from "./workspace.ts";

const PUZZLES = ["chess-fen", "castling", "card-game"];
const pageOf = (name) => readFile(REPOSITORY, `harness/test/pages/${name}.txt`);
const casesOf = ({ examples }) => examples.map(({ input, output }) => [input, output]);

test.each(PUZZLES)("a page like that of %s imports exactly", async (name) => {
  const root = workspace({});
  const { status, stdout } = await golfWithInput(root, pageOf(name), "new", name, "--from", "-");
  const [imported, shipped] = [loadPuzzle(root, name), loadPuzzle(REPOSITORY, name)];
  expect(status).toBe(0);
  expect(stdout).toContain(`Imported ${shipped.examples.length} examples`);
  expect(casesOf(imported)).toEqual(casesOf(shipped));
  expect(imported.config).toMatchObject({ io: shipped.terms.io, site: shipped.terms.site, draftGenerator: true });
});

const SAVES = {
  "a BOM and CRLF": (page) => Buffer.from(`\ufeff${page.replaceAll("\n", "\r\n")}`),
  "UTF-16": (page) => Buffer.from(`\ufeff${page}`, "utf16le"),
  "big-endian UTF-16": (page) => Buffer.from(`\ufeff${page}`, "utf16le").swap16(),
  "UTF-16 and no BOM": (page) => Buffer.from(page, "utf16le"),
  "non-breaking spaces": (page) => Buffer.from(page.replaceAll(" ", "\u00a0")),
  "full-width spaces": (page) => Buffer.from(page.replaceAll(" ", "\u3000")),
  "a blank line after each": (page) => Buffer.from(page.replaceAll("\n", "\n\n")),
  "trailing spaces": (page) => Buffer.from(page.replaceAll("\n", " \t\n")),
  "no final newline": (page) => Buffer.from(page.trimEnd()),
};

test.each(Object.keys(SAVES))("pages saved with %s read the same", (way) => {
  for (const name of PUZZLES) {
    expect(casesOf(importPage(SAVES[way](pageOf(name)), name))).toEqual(casesOf(loadPuzzle(REPOSITORY, name)));
  }
});

test("a folder of tests and Competitive Companion's JSON import", async () => {
  const root = workspace({
    "task/test/sample-1.in": "1\r\n",
    "task/test/sample-1.out": "2\r\n",
    "task/test/big.in": "9\n",
    "task.json": {
      name: "A - Twice",
      url: "https://atcoder.jp/t",
      timeLimit: 3000,
      memoryLimit: 256,
      tests: [{ input: "1", output: "2\n" }],
    },
  });
  await golf(root, "new", "folder", "--from", "task");
  await golf(root, "new", "json", "--from", "task.json");
  expect(casesOf(loadPuzzle(root, "folder"))).toEqual([
    ["9\n", undefined],
    ["1\n", "2\n"],
  ]);
  expect(casesOf(loadPuzzle(root, "json"))).toEqual([["1\n", "2\n"]]);
  expect(loadPuzzle(root, "json").config).toMatchObject({
    title: "A - Twice",
    site: "atcoder",
    limits: { timeMs: 3000, memoryMb: 256 },
  });
});

test("a new puzzle is checked on its examples, and then on the drafted inputs that its reference accepts", async () => {
  const root = workspace({ "page.txt": "2 -> 1\n40 -> 20" });
  await golf(root, "new", "half", "--from", "page.txt");
  writeFileSync(join(root, "golfed/half/first.js"), "n=>n/2");
  expect(await golf(root, "check")).toMatchObject({ status: 0, stdout: expect.stringContaining("no reference yet") });
  writeFileSync(
    join(root, "reference/half.ts"),
    "export default (n) => { if (n % 2) throw new Error('odd'); return n / 2; }",
  );
  writeFileSync(join(root, "golfed/half/lookup.js"), "n=>n>2?20:1");
  const rows = await checkRows(root);
  expect(rows.first).toMatchObject({ ok: true, tested: { examples: 2, generated: 18 } });
  expect(rows.lookup.verdict).toBe("wrong");
  expect(JSON.parse(readFile(root, "cases/half/failures.json"))).toContainEqual({
    input: rows.lookup.failure.input,
    draft: expect.any(String),
  });
});

test("nothing is overwritten", async () => {
  const root = workspace({ "reference/a.js": "mine", "golfed/a/first.js": "mine", "cases/b/examples.json": "mine" });
  expect((await golf(root, "new", "a")).status).toBe(0);
  expect(await golf(root, "new", "a")).toMatchObject({ status: 2, stderr: expect.stringContaining("already exists") });
  expect((await golf(root, "new", "b")).status).toBe(2);
  expect(["reference/a.js", "golfed/a/first.js", "cases/b/examples.json"].map((path) => readFile(root, path))).toEqual([
    "mine",
    "mine",
    "mine",
  ]);
  expect([readdirSync(join(root, "reference")), readdirSync(join(root, "cases/b"))]).toEqual([
    ["a.js"],
    ["examples.json"],
  ]);
});

test.each([
  [["../up"], "cannot name a puzzle"],
  [["a", "--from", "missing.txt"], "missing.txt: no such file"],
  [["a", "--from", "prose.txt"], "prose.txt: found no examples"],
  [["a", "--from", "cut.json"], "cut.json: not valid JSON"],
  [["a", "--from", "blank.txt"], "blank.txt: is empty"],
  [["a", "--from", "nul.txt"], "nul.txt: holds a NUL"],
  [["a", "--from", "."], "no NAME.in files"],
  [["a", "--from", "samples.txt", "--site", "code.golf"], 'takes io "args"'],
])("golf new %j gives one line, and creates nothing", async (args, cause) => {
  const files = {
    "blank.txt": "\n",
    "nul.txt": "1 -> 2\0",
    "prose.txt": "Add two numbers.",
    "cut.json": '{"tests": [',
    "samples.txt": pageOf("castling"),
  };
  const root = workspace(files);
  const { status, stderr } = await golf(root, "new", ...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^golf: .*\n$/)]);
  expect(stderr).toContain(cause);
  expect(readdirSync(root).sort()).toEqual(Object.keys(files).sort());
});
