import { expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { leastConstant } from "./magic-constant.ts";
import { Pace } from "./pace.ts";

const HEADS = { "c%k": (c, k) => c % k, "c/k": (c, k) => Math.floor(c / k), "k%c": (c, k) => k % c };

test.each(Object.keys(HEADS))("the sieve for %s finds what trying every constant finds", (head) => {
  const random = new Random(2);
  const [modulus, limit] = [5, 10_000];
  let found = 0;
  for (let round = 0; round < 40; round++) {
    const values = Array.from({ length: 4 }, () => 1 + random.below(head === "k%c" ? 1e6 : 120));
    const wanted = values.map(() => random.below(modulus));
    const accepts = Uint8Array.from(
      wanted.flatMap((output) => [0, 1, 2, 3, 4, -1].map((residue) => residue === output)),
    );
    const search = leastConstant(
      head,
      { values, greatest: Math.max(...values) },
      { accepts, modulus, chance: modulus ** -4 },
      limit,
      new Pace(),
    );
    let step = search.next();
    while (!step.done) step = search.next();
    const expected = [...Array(limit).keys()].find((c) =>
      values.every((k, row) => HEADS[head](c, k) % modulus === wanted[row]),
    );
    expect(step.value).toBe(expected);
    found += Number(expected !== undefined);
  }
  expect(found).toBeGreaterThan(10);
});
