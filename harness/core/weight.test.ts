import { expect, test } from "vitest";
import { weightOf } from "./weight.ts";

test("a set or a typed array weighs as its list does", () => {
  expect([new Set([9, 99]), Uint8Array.of(9, 99)].map((value) => weightOf(value))).toEqual([6, 6]);
});

test("an iterator is not run", () => {
  const terms = [1, 2].values();
  expect([weightOf(terms), [...terms]]).toEqual([1, [1, 2]]);
});
