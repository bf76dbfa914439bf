import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc.array(fc.array(fc.integer({ min: -100, max: 100 }), { minLength: 1, maxLength: 7 }), {
      minLength: 1,
      maxLength: 7,
    }),
  );
