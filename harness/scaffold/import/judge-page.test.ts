import { expect, test } from "vitest";
import { importPage } from "./index.ts";

const read = (page, options) => importPage(Buffer.from(page), "page.txt", options);
const samplesOf = (page, options) => read(page, options).examples.map(({ input, output }) => [input, output]);

test.each([
  ["Sample Input 1", "Sample Output 1"],
  ["### Sample Input1 Copy", "### Sample Output1Copy"],
  ["**Sample input:**", "**Sample output:**"],
  ["- 入力例１", "- 出力例１"],
  ["### 样例输入#1", "### 样例输出#1"],
  ["输入 #1复制", "输出 #1复制"],
  ["【样例输入】", "【样例输出】"],
  ["Input\nTwo numbers.\nOutput\nTheir sum.\nExamples\ninputCopy", "outputCopy"],
])("headings %j and %j", (input, output) => {
  expect(samplesOf(`Add 1 -> 2.\n${input}\n1 2\n${output}\n3\n`)).toEqual([["1 2\n", "3\n"]]);
});

test.each([
  ["buttons and dashes", "Copy\n3\n4\n-\n", "3\n4\n"],
  ["a sentence straight after", "Yes\n1 2\nWe can take the first two.\n5\n", "Yes\n1 2\n"],
  ["a short sentence", "0\nIt is impossible.\n", "0\n"],
  ["Japanese after it", "3\n答えは 3 です。\n", "3\n"],
  ["a formula after a gap", "3\n\n1+2=3\n", "3\n"],
  ["working straight after", "120\n5! = 120.\n", "120\n"],
  ["a remark straight after", "6\nExplanation: three times two\n", "6\n"],
  ["the page's footer", "3\n\nNext problem\n", "3\n"],
  ["the next section", "3\nNote\n1 2\n", "3\n"],
  ["the next Markdown section", "3\n## Why\n1 2\n", "3\n"],
  ["words that are output", "2\nAlice\nBob wins\n", "2\nAlice\nBob wins\n"],
  [
    "sentences that are output",
    "The sum is 3.\nThe sum is 4.\n\nThat is all there is.\n",
    "The sum is 3.\nThe sum is 4.\n",
  ],
  ["a grid of signs", "# . #\n- - -\n-- --\n", "# . #\n- - -\n-- --\n"],
  ["a dash that is the output", "Copy\n-\n", "-\n"],
  ["a fence", "Copy\n```text\n  a\n\nIt is the end.\n```\n5\n", "  a\n\nIt is the end.\n"],
  ["an empty fence", "```\n```\nNothing is printed.\n", ""],
])("an output with %s", (_, body, expected) => {
  expect(samplesOf(`Sample Input 1\n1 2\nSample Output 1\n${body}`)).toEqual([["1 2\n", expected]]);
});

test("indented blocks lose only the indentation that all share", () => {
  expect(samplesOf("Sample Input\n\n    2\n\nSample Output\n\n     *\n    ***\n\n2")).toEqual([["2\n", " *\n***\n"]]);
});

const WHOLE = "样例输入 #1\nab\ncd\n样例输出 #1\nx\n";

test.each([
  ["joined by spaces", "### 样例输入 #1\n```\nab cd\n```\n### 样例输出 #1\n```\nx\n```\n"],
  ["joined by nothing", "### 样例输入 #1\nabcd\n### 样例输出 #1\nx\n"],
  ["in inline code", "### 样例输入 #1\n``` ab cd ```\n### 样例输出 #1\n``` x ```\n"],
  ["all on one line", "## 样例 #1 ### 样例输入 #1 ``` ab cd ``` ### 样例输出 #1 ``` x ```\n"],
  ["after each heading", "样例输入 #1 ``` ab cd ```\n样例输出 #1 ``` x ```\n"],
  ["with no number", "样例输入\nab cd\n样例输出\nx\n"],
  ["with a broken fence", "样例输入 #1\n```ab cd\n```\n样例输出 #1\n```\nx\n```\n"],
  ["a table of contents", "- 样例输入 #1\n- 样例输出 #1\n"],
])("a second copy, %s, changes nothing", (_, damaged) => {
  expect(samplesOf(WHOLE + damaged)).toEqual([["ab\ncd\n", "x\n"]]);
  expect(samplesOf(damaged + WHOLE)).toEqual([["ab\ncd\n", "x\n"]]);
});

test("a copy that differs is named, and the first is kept", () => {
  const { examples, notes } = read(`${WHOLE}样例输入 #1\nab\n样例输出 #1\nx\n`);
  expect(examples).toMatchObject([{ input: "ab\ncd\n" }]);
  expect(notes).toEqual([expect.stringMatching(/line 6 differs.*--lines/)]);
});

test("samples that survive only on one line are refused", () => {
  expect(() => read("Sample Input 1 ab cd Sample Output 1 x")).toThrow("line breaks are lost");
});

test("--verbatim keeps what a note says was dropped", () => {
  const page = "Sample Input\n1\n\n2\nSample Output\n3\nThat is the sum.\n";
  expect(read(page).notes).toEqual([expect.stringContaining("--verbatim"), expect.stringContaining("--verbatim")]);
  expect(samplesOf(page, { verbatim: true })).toEqual([["1\n\n2\n", "3\nThat is the sum.\n"]]);
});

test("unnumbered samples that differ only in where a space falls are both kept", () => {
  expect(samplesOf("Sample Input\n1 23\nSample Output\nNo\nSample Input\n12 3\nSample Output\nNo")).toEqual([
    ["1 23\n", "No\n"],
    ["12 3\n", "No\n"],
  ]);
});
