import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .array(fc.integer({ min: -6e8, max: 6e8 }), { minLength: 1, maxLength: 8 })
    .map((terms) => `${terms.length}\n${terms.join(" ")}\n`);
