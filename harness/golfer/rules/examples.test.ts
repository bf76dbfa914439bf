import { describe, expect, test } from "vitest";
import { parseScript, tryParse } from "../../syntax/parse.ts";
import { printProgram } from "../../syntax/print.ts";
import { applySplices } from "../../syntax/splice.ts";
import { Tree } from "../../syntax/tree.ts";
import { RULES } from "./index.ts";

const tight = (code) => printProgram(parseScript(code));

function rewritesOf(rule, code) {
  const tree = new Tree(tight(code));
  const programs = [...rule.find(tree)].map((splice) => tryParse(applySplices(tree.code, [splice])));
  return programs.filter(Boolean).map(printProgram);
}

describe.each(RULES)("$name", (rule) => {
  test.each(rule.examples)("%s becomes %s", (before, after) => {
    expect(rewritesOf(rule, before)).toContain(tight(after));
  });
});

test("every rule has an example and a name of its own", () => {
  expect(RULES.filter(({ examples }) => examples.length === 0)).toEqual([]);
  expect(new Set(RULES.map(({ name }) => name)).size).toBe(RULES.length);
});
