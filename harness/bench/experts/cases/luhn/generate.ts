import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 20 }).map((d) => d.join("")));
