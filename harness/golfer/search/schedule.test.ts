import { expect, test } from "vitest";
import { isUsedUp, Schedule } from "./schedule.ts";

/** Plays a whole schedule, in which each round searches until it is told to stop. */
function played(totalMs, measured = {}) {
  let now = 1000;
  const schedule = Object.assign(new Schedule({ deadline: now + totalMs, totalMs }, () => now), measured);
  const rounds = [];
  for (let budget = schedule.nextRound(2); budget; budget = schedule.nextRound(2)) {
    rounds.push({ ...budget, ms: budget.searchUntil - now });
    now = budget.searchUntil + (budget.confirms === "last" ? schedule.confirmMs : 0);
  }
  return { rounds, schedule, msLeft: 1000 + totalMs - now, wait: (ms) => (now += ms) };
}

test("steps are shared out whole between rounds and lanes, and never read the clock", () => {
  const schedule = new Schedule({ steps: 8000 }, () => expect.unreachable());
  const budgets = Array.from({ length: 5 }, () => schedule.nextRound(2));
  expect(budgets).toEqual([...Array(4).fill({ steps: 1000 }), undefined]);
  expect([schedule.mayRepair, schedule.after(0.5)]).toEqual([true, Infinity]);
});

test.each([0, 200, 1500])(
  "with confirmations of %i ms, the last round confirms and leaves time for an audit",
  (confirmMs) => {
    const { rounds, msLeft } = played(10_000, { confirmMs, auditMs: 800 });
    expect(rounds.at(-1).confirms).toBe("last");
    expect(msLeft).toBeGreaterThan(500);
    expect(msLeft).toBeLessThan(1000 + confirmMs);
    expect(rounds.every(({ searchUntil, endBy }) => endBy > searchUntil)).toBe(true);
  },
);

test("a slow confirmation is made less often, but still once before the end", () => {
  const early = (confirmMs) =>
    played(60_000, { confirmMs }).rounds.filter(({ confirms }) => confirms === "first").length;
  expect(early(10)).toBeGreaterThan(8);
  expect(early(6000)).toBeOneOf([1, 2]);
});

test("rounds stay short in a long search, so that lanes keep sharing", () => {
  expect(Math.max(...played(600_000).rounds.map(({ ms }) => ms))).toBeLessThanOrEqual(7500);
});

test("even with no time left, there is one round, and it confirms", () => {
  expect(played(100).rounds).toMatchObject([{ confirms: "last", ms: 200 }]);
});

test("a repair may run a little over the deadline, and no more", () => {
  const { schedule, wait, msLeft } = played(10_000);
  wait(msLeft);
  expect([schedule.mayRepair, schedule.repairRound().confirms]).toEqual([true, "last"]);
  wait(2000);
  expect(schedule.mayRepair).toBe(false);
});

test("an allowance goes into overtime only for too few cases, and always allows one", () => {
  const allowance = { until: 10, latest: 30, enough: 5 };
  expect(
    [
      [0, 99],
      [2, 20],
      [2, 31],
      [5, 20],
      [5, 9],
    ].map(([done, now]) => isUsedUp(allowance, done, now)),
  ).toEqual([false, false, true, true, false]);
});
