import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.array(fc.integer({ min: 0, max: 2e12 }), { minLength: 1, maxLength: 6 }).map((sizes) => sizes.map(String));
