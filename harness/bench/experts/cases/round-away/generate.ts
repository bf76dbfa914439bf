import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc.oneof(
      fc.integer({ min: -1000, max: 1000 }),
      fc.integer({ min: -300, max: 300 }).map((n) => n / 100),
      fc.integer({ min: -1e9, max: 1e9 }).map((n) => n / 1000),
    ),
  );
