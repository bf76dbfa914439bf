import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .array(fc.integer({ min: 9000, max: 9999999 }), { minLength: 1, maxLength: 12 })
    .map(
      (times) => `${times.length}\n${times.map((milliseconds) => `${(milliseconds / 1000).toFixed(3)}\n`).join("")}`,
    );
