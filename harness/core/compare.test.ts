import { expect, test } from "vitest";
import { matches } from "./compare.ts";

test.each([
  [{}, 0, false, false],
  [{}, "1", 1, false],
  [{}, -0, 0, true],
  [{}, Number.NaN, Number.NaN, true],
  [{}, [1, [2]], [1, [2]], true],
  [{}, [1, 2], [2, 1], false],
  [{}, Buffer.from([1]), [1], false],
  [{}, { a: 1, b: 2 }, { b: 2, a: 1 }, true],
  [{}, { a: 1, b: undefined }, { a: 1, c: undefined }, false],
  [{}, new Set([1, 2]), new Set([2, 3]), false],
  [{}, new Map([[1, 2]]), new Map([[1, 2]]), true],
  [{ loose: true }, [false, "2"], [0, 2], true],
  [{ loose: true }, 2, true, false],
  [{ truthy: true }, 2, true, true],
  [{ truthy: true }, "", true, false],
  [{ tolerance: 1e-6 }, [1e9 + 100], [1e9], true],
  [{ tolerance: 1e-6 }, 0.1, 0.10001, false],
  [{ tolerance: 1e-6 }, Number.POSITIVE_INFINITY, 1, false],
  [{ ignoreOrder: true }, [[1, 2], [3]], [[3], [1, 2]], true],
  [{ ignoreOrder: true }, [[2, 1]], [[1, 2]], false],
  [{ ignoreOrder: true }, [1, 1, 2], [1, 2, 2], false],
  [{ ignoreWhitespace: true }, " a\n b", "a b", true],
])("with %j, a function's %o against %o is %s", (compare, actual, expected, verdict) => {
  expect(matches(actual, expected, { io: "function", site: "cgcc", compare })).toBe(verdict);
});

test.each([
  ["atcoder", {}, "a \nb", "a\nb\n", true],
  ["atcoder", {}, "a b\n", "a\nb\n", false],
  ["atcoder", {}, " a\n", "a\n", false],
  ["atcoder", { ignoreWhitespace: true }, "a  b", "a\nb\n", true],
  ["atcoder", { tolerance: 1e-3 }, "x 0.33333\n", "x 0.333\n", true],
  ["atcoder", { tolerance: 1e-3 }, "y 0.333\n", "x 0.333\n", false],
  ["atcoder", { ignoreOrder: true }, "b\na", "a\nb\n", true],
  ["paiza", {}, "a", "a\n", false],
  ["cgcc", {}, "a\n\n", "a\n", false],
  ["cgcc", { loose: true }, "false\n", "0\n", true],
])("on %s with %j, the output %j against %j is %s", (site, compare, actual, expected, verdict) => {
  expect(matches(actual, expected, { io: "stdin", site, compare })).toBe(verdict);
});
