import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.array(fc.integer({ min: 1, max: 1000000 }), { minLength: 3, maxLength: 3 }).map((sides) => [sides]);
