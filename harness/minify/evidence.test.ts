import { expect, test } from "vitest";
import { Schedule } from "../golfer/search/schedule.ts";
import { Evidence } from "./evidence.ts";

function effortOf(seconds, signal = new AbortController().signal) {
  const schedule = new Schedule({ deadline: seconds * 1000, totalMs: seconds * 1000 }, () => 0);
  const evidence = new Evidence({ schedule, signal });
  return { start: evidence.effort("start").work, result: evidence.effort("result").work, ms: evidence.auditUntil() };
}

test("a long search that is stopped early is tested as a usual one is", () => {
  expect(effortOf(600, AbortSignal.abort())).toEqual(effortOf(10));
});

test("a quick search is tested as much as a usual one, and a long one more", () => {
  expect(effortOf(1)).toEqual(effortOf(10));
  expect(effortOf(600).result).toBeGreaterThan(effortOf(60).result);
  expect(effortOf(600).ms).toBeGreaterThan(effortOf(60).ms);
});

test("the wait for the hunt on the start does not grow with a long search", () => {
  expect(effortOf(600).start).toBe(effortOf(100).start);
});
