import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc.tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(1, 9, 120)).chain(([n, most]) =>
      fc.array(fc.array(fc.integer({ min: -most, max: most }), { minLength: n, maxLength: n }), {
        minLength: n,
        maxLength: n,
      }),
    ),
  );
