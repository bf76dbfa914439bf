import { expect, test } from "vitest";
import { Tree } from "../../syntax/tree.ts";
import { sideBySide } from "./side-by-side.ts";

function compared(code, old, text) {
  const start = code.indexOf(old);
  const checking = sideBySide(new Tree(code), { start, end: start + old.length, text });
  return checking && new Function(`return ${checking}`)();
}

test("a wrong value shows even where it does not reach the result", () => {
  const answer = compared("(n,kept)=>(kept=n%4,n>99?kept:0)", "4", "2");
  expect(answer(1)).toBe(0);
  expect(() => answer(2)).toThrow(ReferenceError);
});

test("an edit may differ within an expression whose value stays", () => {
  expect([0, 1, 2, 3].map(compared("n=>(n+4)%2", "4", "2"))).toEqual([0, 1, 0, 1]);
});

test("a test need only keep its truth", () => {
  expect([0, 5].map(compared("n=>{if(n>0)return 1}", "n>0", "n"))).toEqual([undefined, 1]);
});

test("a method keeps its object", () => {
  expect(compared("s=>s.substring(1)", "substring", "slice")("abc")).toBe("bc");
});

test.each([
  ["a=>{a.pop();return a}", "a.pop();"],
  ["a=>1+a.pop()", "1+a.pop()"],
  ["n=>(n++,n)", "n++"],
  ["n=>n", "n=>n"],
])("in %s, %s cannot be computed twice", (code, old) => {
  expect(compared(code, old, "0")).toBeUndefined();
});
