import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc.oneof(
      fc.array(fc.integer({ min: 0, max: 9 }), { maxLength: 12 }),
      fc.array(fc.integer({ min: 0, max: 150 }), { maxLength: 25 }),
    ),
  );
