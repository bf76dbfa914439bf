import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc.oneof(
      fc.array(fc.integer({ min: -5, max: 12 }), { maxLength: 30 }),
      fc.integer({ min: 1, max: 25 }).chain((n) =>
        fc.shuffledSubarray(
          Array.from({ length: n }, (_, i) => i + 1),
          { minLength: n - 1 },
        ),
      ),
      fc.array(fc.integer({ min: -1000, max: 1000 }), { maxLength: 8 }),
    ),
  );
