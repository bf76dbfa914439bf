import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc.oneof(
      fc.array(fc.constantFrom(..."0123456789"), { maxLength: 30 }),
      fc.array(fc.constantFrom(..."019"), { maxLength: 40 }),
    ),
    fc.integer({ min: 1, max: 12 }),
  );
