import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc
      .tuple(
        fc.integer({ min: 0, max: 1 }),
        fc.integer({ min: 0, max: 255 }),
        fc.array(fc.constantFrom("0", "1"), { minLength: 23, maxLength: 23 }),
      )
      .map(([sign, exponent, fraction]) => sign + exponent.toString(2).padStart(8, "0") + fraction.join("")),
  );
