import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .array(
      fc.integer({ min: -1e9, max: 1e9 }).filter((amount) => amount !== 0),
      { minLength: 2, maxLength: 12 },
    )
    .map((amounts) => `${amounts.length}\n${amounts.join(" ")}\n`);
