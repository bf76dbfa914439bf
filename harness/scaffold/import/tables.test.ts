import { expect, test } from "vitest";
import { importPage } from "./index.ts";

const read = (page, options) => importPage(Buffer.from(page), "page.txt", options);
const casesOf = (page, options) => read(page, options).examples.map(({ input, output }) => [...input, output]);

// biome-ignore format: one page to a line
test.each([
  ["numbers", "1 -> 2\n-3.5 -> 1e3", [[1, 2], [-3.5, 1000]]],
  ["each arrow, padded or tight", "1   => 2\n30→4\n5-->6", [[1, 2], [30, 4], [5, 6]]],
  ["Python literals", "(1, 'a'), None -> True\n{'k': [2,]}, {3} -> False", [[[1, "a"], null, true], [{ k: [2] }, [3], false]]],
  ["escapes", String.raw`"a\n\u00e9" -> '/\_\''`, [["a\né", "/\\_'"]]],
  ["arrows inside strings", '"a -> b" -> "=>"\n"" -> "->"', [["a -> b", "=>"], ["", "->"]]],
  ["calls", "f(1, [2]) -> 3\nf(4, []) -> 4", [[1, [2], 3], [4, [], 4]]],
  ["tuples of arguments", "(1, 2) -> 3\n(4, 5) -> 9", [[1, 2, 3], [4, 5, 9]]],
  ["named arguments", 'n = 2, s = "a" => "aa"', [[2, "a", "aa"]]],
  ["arguments side by side", "[1 2] 3 -> 6\n[] 0 -> 0", [[[1, 2], 3, 6], [[], 0, 0]]],
  ["remarks", "5 -> 120 // 5!\n0 -> 1  # empty product\n3 -> 6 (that is 3*2)", [[5, 120], [0, 1], [3, 6]]],
  ["digits among text", "abc -> cba\n123 -> 321\n\"\" -> \"\"", [["abc", "cba"], ["123", "321"], ["", ""]]],
  ["leading zeros", "110 -> 6\n007 -> 7", [["110", 6], ["007", 7]]],
  ["big integers", "1 -> 1\n25 -> 15511210043330985984000000", [[1, 1n], [25, 15511210043330985984000000n]]],
  ["bare brackets", "() -> true\n(() -> false\n(()) -> true", [["()", true], ["(()", false], ["(())", true]]],
  ["an empty output", "aa -> a\nb ->", [["aa", "a"], ["b", ""]]],
  ["Markdown lists", "- `1` -> `2`\n- `3 -> -4`", [[1, 2], [3, -4]]],
  ["a header", "Input -> Output\n------\nab -> ba", [["ab", "ba"]]],
  ["a header over numbers", "n -> steps\n1 -> 0\n2 -> 1", [[1, 0], [2, 1]]],
  ["a first case that is no header", "test -> tset\nexample -> elpmaxe\na1 -> 1a", [["test", "tset"], ["example", "elpmaxe"], ["a1", "1a"]]],
  ["a list over several lines", "[[1,2],\n [3,4]] -> [[1,3],\n [2,4]]\n\n[[5]] -> [[5]]", [[[[1, 2], [3, 4]], [[1, 3], [2, 4]]], [[[5]], [[5]]]]],
  ["sentences as cases", "Tests\nThe fox is in the old red barn. -> 7\nIt is a very long way home. -> 7", [["The fox is in the old red barn.", 7], ["It is a very long way home.", 7]]],
  ["labelled pairs", "Input: a list of numbers\nOutput: the sum\n\nInput: [1,2]\nOutput: 3\n\nInput: []\nOutput: 0", [[[1, 2], 3], [[], 0]]],
  ["truthy and falsy lists", "Truthy:\n---\n2\n3\n\nFalsy:\n4\nShortest wins.", [[2, true], [3, true], [4, false]]],
  ["a legend before the tests", "Letters:\nR -> rook\nN -> knight\nB -> bishop\n\nTest cases\n\nRa1 -> rook a1\nNb2 -> knight b2", [["Ra1", "rook a1"], ["Nb2", "knight b2"]]],
  ["an example, repeated in the tests", "Example:\n1 -> 2\nMore words.\n## Test cases (input -> output)\n```\n1 -> 2\n3 -> 4\n```\nBig ones\n```\n50 -> 51\n```", [[1, 2], [3, 4], [50, 51]]],
  ["worked steps", "It goes like this:\n19 -> 10 -> 1\nSo we get\n19 -> 1\n5 -> 5", [[19, 1], [5, 5]]],
  ["a grammar and no heading", "sum -> term plus sum\nterm -> digit\nThen\n1+2 -> 3", [["1+2", 3]]],
  ["code right under the table", "ab => ba\ncd => dc\n\nconst f = s => s.reverse()\ns => [...s].reverse()", [["ab", "ba"], ["cd", "dc"]]],
  ["an answer's own output", "1 -> 2\n3 Answers\nPython, 20 bytes\n7 -> 9\n8 -> 9", [[1, 2]]],
  ["labels beside arrows", "Input: 19 => Output: 1", [[19, 1]]],
  ["a Markdown table", "| a | b | Output |\n|--|--|--|\n| `1` | `2` | `3` |\n\nThat is all.", [[1, 2, 3]]],
  ["patterns above a table with no heading", "Square -> [a-h][1-8]\nPiece -> [KQ]?\nRank -> 1 to 8\n\n -> 8/8\ne4,c5 -> 4P3", [["", "8/8"], ["e4,c5", "4P3"]]],
  ["a definition above the header", "Examples\nSquare: [a-h][1-8] => a place\nmoves -> board\n -> 8/8\ne4 -> 4P3", [["", "8/8"], ["e4", "4P3"]]],
  ["a sentence under a table", "[1] -> 1\n[] -> 0\n[2] -> 2\nHere x -> y means gives", [[[1], 1], [[], 0], [[2], 2]]],
  ["tight bare text", "ab->ba\ncd->dc\ne->e", [["ab", "ba"], ["cd", "dc"], ["e", "e"]]],
  ["a comment on the question", "Tests\nab -> ba\ntags\nShare\nIs cd -> dc right? – me", [["ab", "ba"]]],
  ["a second group of bare text", "Tests\nab -> ba\nLonger ones:\nabc -> cba", [["ab", "ba"], ["abc", "cba"]]],
  ["a word among numbers", "pear -> none\nfig -> 1\nkiwi -> 2", [["pear", "none"], ["fig", "1"], ["kiwi", "2"]]],
  ["a sentence lined up with the table", "a            -> 1\nb c          -> 2\nfor instance -> 2", [["a", 1], ["b c", 2], ["for instance", 2]]],
  ["code that is never run", "process.exit(1) -> `${x}`\n{__proto__: 1} -> a", [["process.exit(1)", "${x}"], ["{__proto__: 1}", "a"]]],
])("%s", (_, page, expected) => {
  expect(casesOf(page)).toEqual(expected);
});

// biome-ignore format: one page to a line
test.each([
  ["1,2,3 -> 6\n4 -> 4", "--inputs list", { inputs: "list" }, [[[1, 2, 3], 6], [[4], 4]]],
  ["1 2 -> 3\n -> 0", "--inputs text", { inputs: "text" }, [["1 2", 3], ["", 0]]],
  ["[1] -> 1\n[2] -> 2\n[3 -> 3", "--lines", { lines: [[1, 2]] }, [[[1], 1], [[2], 2]]],
  ["19 -> 10 -> 1\n5 -> 5 -> 5", "--split ends", { split: "ends" }, [[19, 1], [5, 5]]],
  ["a -> b\nc -> d\nBut then\nx -> y\nz -> w", "--lines 4-5", { lines: [[4, 5]] }, [["x", "y"], ["z", "w"]]],
  ["1 -> 2\n1 -> 3", "--lines", { lines: [[2, 2]] }, [[1, 3]]],
  ["1 | 2\n3 | 4", "--arrow", { arrow: "|" }, [[1, 2], [3, 4]]],
])("%j is refused, and %s settles it", (page, flag, options, expected) => {
  expect(() => read(page)).toThrow(new RegExp(`^page.txt: .*${flag}`));
  expect(casesOf(page, options)).toEqual(expected);
});

// biome-ignore format: one page to a line
test.each([
  ["ab, 2 -> abab\nc, 1 -> c", "--inputs args", { inputs: "args" }, [["ab", 2, "abab"], ["c", 1, "c"]]],
  ["1,2 -> 3\n4,5 -> 9", "--inputs list", { inputs: "list" }, [[[1, 2], 3], [[4, 5], 9]]],
  ["1 -> 1\n2 -> 2\n3 -> Fizz", "--outputs value", { outputs: "value" }, [[1, 1], [2, 2], [3, "Fizz"]]],
  ["6 -> 2 3\n2 -> 2", "--outputs value", { outputs: "value" }, [[6, [2, 3]], [2, [2]]]],
  ["5 -> 101\n2 -> 10\n1 -> 1", "--outputs text", { outputs: "text" }, [[5, "101"], [2, "10"], [1, "1"]]],
  ["0x1F -> 31", "--inputs text", { inputs: "text" }, [["0x1F", 31]]],
])("%j gets a note on %s", (page, flag, options, expected) => {
  expect(read(page).notes).toEqual([expect.stringContaining(flag)]);
  expect(casesOf(page, options)).toEqual(expected);
});

test("truthy and falsy outputs set the comparison", () => {
  expect(read("1 -> truthy\n0 -> falsey").compare).toEqual({ truthy: true });
});

test("a table becomes a program's examples where the site takes programs", () => {
  expect(read("1 2 -> 3", { io: "stdin" }).examples).toMatchObject([{ input: "1 2\n", output: "3\n" }]);
  expect(read("1 2 -> 3", { io: "args" }).examples).toMatchObject([{ input: ["1", "2"], output: "3\n" }]);
});

test("endless nesting and padding neither crash nor hang", () => {
  const padded = `1${" ".repeat(2 ** 20)}x`;
  expect(casesOf(`${padded} -> 2`)).toEqual([[padded, 2]]);
  const deep = "[".repeat(100_000);
  expect(casesOf(`${deep} -> 1`)).toEqual([[deep, 1]]);
});
