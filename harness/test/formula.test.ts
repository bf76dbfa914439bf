import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { golf, golfWithInput, startGolf, workspace } from "./workspace.ts";

const listed = (pairs) => pairs.map((pair) => ({ args: pair.slice(0, -1), output: pair.at(-1) }));
const SQUARES = [1, 2, 3, 7, 12].map((n) => [n, n * n]);
const SQUARES_TEXT = SQUARES.map(([n, square]) => `${n} -> ${square}\n`).join("");
/** The search ends by itself once nothing shorter is left to try. */
const UNHURRIED = ["--time", "100"];

test("it prints only the function, says how it read the table, and writes nothing", async () => {
  const root = workspace({ "table.json": listed(SQUARES) });
  const { status, stdout, stderr } = await golf(root, "formula", "table.json", ...UNHURRIED);
  expect([status, stdout]).toEqual([0, "n=>n*n"]);
  expect(stderr).toContain("5 rows: f(1) = 1 … f(12) = 144\n");
  expect(stderr).toContain("6 bytes. It gives every row exactly");
  expect(readdirSync(root)).toEqual(["table.json"]);
});

test.each([
  ["arrows", SQUARES_TEXT, []],
  ["JSON with a BOM and CRLF", `\ufeff${JSON.stringify(listed(SQUARES), null, 1).replaceAll("\n", "\r\n")}`, ["-"]],
  ["another separator", SQUARES_TEXT.replaceAll("->", ":"), ["--arrow", ":"]],
])("it reads %s from standard input", async (_, text, flags) => {
  const { stdout } = await golfWithInput(workspace({}), text, "formula", ...flags, ...UNHURRIED);
  expect(stdout).toBe("n=>n*n");
});

test("the JSON says how to call the function, and how it was compared", async () => {
  const root = workspace({
    "table.json": listed([
      [1, 2, 1],
      [5, 3, 0],
      [4, 4, 0],
      [0, 7, 1],
      [8, 9, 1],
      [9, 0, 0],
    ]),
  });
  const { stdout } = await golf(root, "formula", "table.json", "--loose", "--json", ...UNHURRIED);
  expect(JSON.parse(stdout)).toEqual({
    code: "a=>b=>a<b",
    bytes: 9,
    chars: 9,
    curried: true,
    rows: 6,
    equality: "loose",
    notes: [],
  });
});

test("lists of truthy and falsy inputs are compared by truthiness", async () => {
  const page = "Truthy:\n1\n2\n4\n5\n11\n\nFalsy:\n3\n6\n9\n12\n";
  const { stdout, stderr } = await golfWithInput(workspace({}), page, "formula", ...UNHURRIED);
  expect(stdout).toBe("n=>n%3");
  expect(stderr).toContain("in truthiness");
});

const HARD = [...Array(30).keys()].map((n) => [n * n * 31, (n ** 5 % 997) - 400]);
const outputsOf = (code) => HARD.map(([n]) => [n, new Function(`return ${code}`)()(n)]);

test("with no time to search, the table is still written out", async () => {
  const { stdout } = await golf(workspace({ "t.json": listed(HARD) }), "formula", "t.json", "--time", "0.1");
  expect(outputsOf(stdout)).toEqual(HARD);
});

test("Ctrl-C prints the best so far", async () => {
  const { child, output, done } = startGolf(
    workspace({ "t.json": listed(HARD) }),
    "formula",
    "t.json",
    "--time",
    "9999",
  );
  await vi.waitFor(() => expect(output.stderr).toContain("bytes so far"), { timeout: 60_000 });
  child.kill("SIGINT");
  const { status, stdout } = await done;
  expect([status, outputsOf(stdout)]).toEqual([0, HARD]);
});

test.each([
  ["[]", [], "has no rows"],
  ["[{]", [], "not valid JSON"],
  [[{ args: [1] }], [], '"0.output" is missing'],
  [
    listed([
      [1, 2],
      [3, 4],
      [1, 5],
    ]),
    [],
    "rows 1 and 3 give [ 1 ] two outputs",
  ],
  [
    listed([
      [1, 2],
      [3, 4, 5],
    ]),
    [],
    "row 1 has 1 argument, and row 2 has 2",
  ],
  [
    listed([
      [1, "yes"],
      [2, "no"],
    ]),
    ["--truthy"],
    "every output is truthy",
  ],
  [listed([...Array(5001).keys()].map((n) => [n, n])), [], "has 5,001 rows, and the limit is 5,000"],
  [
    listed([
      [{ $set: [1] }, 1],
      [{ $set: [2] }, 2],
    ]),
    [],
    "found no function that gives every row",
  ],
])("a table that cannot be used gets an error that names it: %#", async (content, flags, cause) => {
  const { status, stdout, stderr } = await golf(workspace({ "t.json": content }), "formula", "t.json", ...flags);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(`golf: t.json: ${cause}`);
});
