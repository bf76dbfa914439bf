import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .array(fc.integer({ min: 0, max: 1e10 }), { minLength: 2, maxLength: 5 })
    .map((factors) => `${factors.join(" ")}\n`);
