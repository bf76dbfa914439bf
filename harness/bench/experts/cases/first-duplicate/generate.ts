import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc
      .integer({ min: 1, max: 40 })
      .chain((n) => fc.array(fc.integer({ min: 1, max: n }), { minLength: n, maxLength: n })),
  );
