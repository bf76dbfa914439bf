import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc
      .constantFrom(9, 60, 100000)
      .chain((most) =>
        fc.tuple(fc.array(fc.integer({ min: 1, max: most }), { minLength: 1, maxLength: 20 }), fc.nat(2)),
      )
      .map(([prices, shape]) =>
        shape === 0 ? prices : shape === 1 ? prices.sort((a, b) => a - b) : prices.map((p, i) => p * (i + 1)),
      ),
  );
