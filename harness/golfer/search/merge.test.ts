import fc from "fast-check";
import { expect, test } from "vitest";
import { applySplices } from "../../syntax/splice.ts";
import { differences, transplant } from "./merge.ts";

const BASE = "first=one+two;middle=three*four;last=five-six;print(first,middle,last)";

test("changes on both sides of another are carried over", () => {
  const theirs = BASE.replace("one+two", "3").replace("five-six", "-1");
  expect(transplant(BASE, theirs, BASE.replace("three*four", "12"))).toBe(
    "first=3;middle=12;last=-1;print(first,middle,last)",
  );
});

test("a change to what has changed already is left out", () => {
  const ours = BASE.replace("three*four", "12");
  expect(transplant(BASE, BASE.replace("three*four", "four*three"), ours)).toBe(ours);
});

test("the differences between any two texts lead from one to the other", () => {
  const texts = fc.string({ unit: fc.constantFrom("alpha(", "beta", "😀", "😁", ";", "gamma+delta"), maxLength: 30 });
  const property = fc.property(texts, texts, (before, after) => {
    expect(applySplices(before, differences(before, after))).toBe(after);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
