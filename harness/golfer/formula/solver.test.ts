import { expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { Solver } from "./solver.ts";

/** A clock that ticks whenever it is read makes the search repeat exactly. */
function solved(pairs, equality = "exact", ticks = 1500) {
  const rows = pairs.map((pair) => ({ args: pair.slice(0, -1), output: pair.at(-1) }));
  let now = 0;
  const solver = new Solver({ table: { rows, equality }, share: { index: 0, count: 1 }, totalMs: 2000 }, () => now++);
  solver.searchUntil(ticks);
  const { code } = solver.best;
  const formula = new Function(`return ${code}`)();
  const outputs = rows.map(({ args }) => (code.startsWith("a=>b=>") ? formula(args[0])(args[1]) : formula(...args)));
  const seen = { exact: (value) => value, loose: Number, truthy: Boolean }[equality];
  expect(outputs.map(seen), code).toStrictEqual(rows.map(({ output }) => seen(output)));
  return code;
}

const tabulated = (keys, formula) => keys.map((key) => [key, formula(key)]);
const upTo = (count) => [...Array(count).keys()];

test.each([
  ["a remainder of a constant", [65, 71, 77, 83, 97], (n) => (40213 % n) % 6, "40213%n%6"],
  ["a quotient of a constant", [3, 7, 11, 19, 23, 31], (n) => (51234 / n) & 7, "51234/n&7"],
  ["a bit mask", upTo(24), (n) => (9467123 >> n) & 1, "9467123>>n&1"],
  ["a power", upTo(9), (n) => 3 ** n - n, "3**n-n"],
  ["a fraction", upTo(20), (n) => (n * 1.7) | 0, "n*1.7|0"],
  ["two terms joined", upTo(14), (n) => (n * n * 7) ^ (n % 5), "n*n*7^n%5"],
  ["a long table", upTo(1000), (n) => (n % 7) * 3, "n%7*3"],
])("it finds %s, or something as short", (_, keys, formula, known) => {
  expect(solved(tabulated(keys, formula)).length).toBeLessThanOrEqual(`n=>${known}`.length);
});

test("two arguments are curried, and unused ones are dropped", () => {
  const pairs = upTo(9).map((index) => [index % 3, Math.floor(index / 3)]);
  expect(solved(pairs.map(([a, b]) => [a, b, a * 5 - b]))).toBe("a=>b=>a*5-b");
  expect(solved(pairs.map(([a, b]) => [a, b, a + 4]))).toMatch(/^a=>.{3}$/);
});

test("each equality gets no more than it asks for", () => {
  const table = tabulated(upTo(9), (n) => n % 3 > 0);
  expect(solved(table)).toHaveLength("n=>n%3>0".length);
  expect(solved(table, "truthy")).toBe("n=>n%3");
  expect(
    solved(
      tabulated(upTo(9), (n) => Number(n > 4)),
      "loose",
    ),
  ).toHaveLength("n=>n>4".length);
  expect(solved(tabulated(upTo(9), (n) => Number(n > 4)))).not.toMatch(/^n=>(n>4|4<n)$/);
});

test("words are hashed, or matched by a pattern", () => {
  const trees = ["birch", "cedar", "hazel", "larch", "maple", "rowan"];
  expect(solved(trees.map((word, index) => [word, index])).length).toBeLessThanOrEqual(30);
  const words = [...trees, "quince", "quail", "squash", "aqua"];
  expect(solved(tabulated(words, (word) => word.includes("q")))).toBe("s=>/q/.test(s)");
});

test("text is listed by a short index", () => {
  const seasons = [
    [101, "winter"],
    [404, "spring"],
    [707, "summer"],
    [1010, "autumn"],
  ];
  expect(solved(seasons).length).toBeLessThanOrEqual('n=>"winter0spring0summer0autumn".split(0)[n%4]'.length);
});

test("text that looks like code or a pattern stays text", () => {
  const odd = ["__proto__", "constructor", '"`${', "(.*", "\\", "\n", "", "😀", "/"];
  solved(
    odd.map((word, index) => [word, index]),
    "exact",
    50,
  );
  solved(
    odd.map((word, index) => [word, index % 2 === 0]),
    "exact",
    50,
  );
  solved(
    odd.map((word, index) => [index, word]),
    "exact",
    50,
  );
});

test("any small table of plain values gets a function that is right", () => {
  const random = new Random(1);
  const makers = [
    () => random.below(200) - 50,
    () => random.below(40) / 4,
    () => String(random.below(30)),
    () => random.below(1e6).toString(36),
    () => BigInt(random.below(9)) ** 30n,
    () => upTo(random.below(3)).map(() => random.below(9)),
    () => random.pick([true, false, null, Number.NaN, -0, "x"]),
  ];
  for (const [index, makeKey] of makers.entries()) {
    for (const makeOutput of [makers[(index + 1) % makers.length], makers[(index + 4) % makers.length]]) {
      const keys = new Map(
        upTo(6)
          .map(makeKey)
          .map((key) => [String(key), key]),
      );
      solved(tabulated([...keys.values()], makeOutput), "exact", 30);
    }
  }
});
