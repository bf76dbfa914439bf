import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.array(fc.integer({ min: 1, max: 1000000 }), { minLength: 1, maxLength: 5 }).map((numbers) => numbers.map(String));
