import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc.oneof(
      fc.integer({ min: 0, max: 1200 }).map(String),
      fc
        .tuple(fc.integer({ min: 1, max: 9 }), fc.array(fc.integer({ min: 0, max: 9 }), { maxLength: 13 }))
        .map(([first, rest]) => first + rest.join("")),
    ),
  );
