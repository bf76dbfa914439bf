import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc
      .array(
        fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 1000 }), fc.integer({ min: 1, max: 1e12 })),
        { minLength: 1, maxLength: 10 },
      )
      .chain((pool) => fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 25 })),
  );
