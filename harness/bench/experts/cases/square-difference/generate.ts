import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(fc.integer({ min: 0, max: 500 }), fc.integer({ min: 0, max: 300 })).map(([a, d]) => [a, a + d]);
