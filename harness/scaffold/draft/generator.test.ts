import { transformSync } from "esbuild";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { draftGenerator } from "./generator.ts";

function drawn(io, inputs) {
  const module = { exports: {} };
  new Function("module", transformSync(draftGenerator(io, inputs), { loader: "ts", format: "cjs" }).code)(module);
  return fc.sample(module.exports.default(fc), { seed: 1, numRuns: 200 });
}

const linesOf = (input) =>
  input
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" "));

test.each([
  [
    "a count and its list",
    ["3\n5 1 9\n", "5\n2 2 7 8 1\n"],
    ([[n], list, ...rest]) => list.length === +n && rest.length === 0,
  ],
  ["one example of it", ["4 10\n5 1 9 2\n"], ([[n, k], list]) => list.length === +n && k === "10"],
  [
    "a count of lines",
    ["2\n1 2\n3 4\n", "3\n5 6\n7 8\n1 9\n"],
    ([[n], ...rows]) => rows.length === +n && rows.every((row) => row.length === 2),
  ],
  [
    "a grid",
    ["2 3\n#.#\n...\n", "3 2\n##\n.#\n..\n"],
    ([[h, w], ...rows]) => rows.length === +h && rows.every(([row]) => row.length === +w),
  ],
  ["a tree's edges", ["3\n1 2\n2 3\n", "5\n1 2\n1 3\n1 4\n4 5\n"], ([[n], ...edges]) => edges.length === n - 1],
  [
    "a list and then queries",
    ["3 2\n1 2 3\n1 1\n2 2\n", "2 4\n5 6\n1 2\n1 1\n2 2\n2 1\n"],
    ([[n, q], list, ...rest]) => list.length === +n && rest.length === +q,
  ],
  ["three words", ["aca\naccc\nca\n", "abcb\naacb\nbccc\n"], (lines) => /^[abc]+,[abc]+,[abc]+$/.test(lines)],
  ["lines up to the end", ["a\n", "b\nc\nd\n"], (lines) => lines.length <= 3],
])("standard input with %s keeps its layout", (_, examples, isLegal) => {
  const inputs = drawn("stdin", examples);
  expect(inputs.filter((input) => !input.endsWith("\n") || !isLegal(linesOf(input)))).toEqual([]);
  expect(new Set(inputs).size).toBeGreaterThan(10);
});

// biome-ignore format: one shape to a line
test.each([
  ["integers", [[3, 10n], [-5, 99n]], ([a, b]) => Number.isInteger(a) && a >= -5 && a <= 3 && b >= 10n && b <= 99n],
  ["decimals", [[0.25], [7]], ([x]) => /^\d(\.\d\d?)?$/.test(x)],
  ["awkward text", [['"`\\${'], ["\n😀"]], ([text]) => /^["`\\${\n😀]{2,5}$/u.test(text)],
  ["a matrix", [[[[1, 2], [3, 4]]], [[[5, 6, 7]]]], ([rows]) => rows.every((row) => row.length === rows[0].length)],
  ["pairs", [[[["a", 1], ["b", 9]]], [[]]], ([pairs]) => pairs.every(([key, n]) => typeof key === "string" && n <= 9)],
  ["objects", [[{ x: 1, on: true }], [{ x: 50, on: null }]], ([point]) => Object.keys(point).join() === "x,on"],
  ["nested lists", [[[1, [2, [30]]]], [[]]], ([list]) => list.flat(9).every(Number.isInteger)],
])("arguments that are %s keep their shape", (_, examples, isLegal) => {
  const inputs = drawn("function", examples);
  expect(inputs.filter((input) => !isLegal(input))).toEqual([]);
  expect(new Set(inputs.map((input) => fc.stringify(input))).size).toBeGreaterThan(10);
});

test("a program's arguments stay strings, and no examples still make a generator", () => {
  expect(
    drawn("args", [["1", "20"], ["3"]])
      .flat()
      .every((word) => typeof word === "string"),
  ).toBe(true);
  expect(drawn("stdin", [])[0]).toMatch(/^\d+\n$/);
  expect(drawn("stdin", [""])[0]).toBe("\n");
});
