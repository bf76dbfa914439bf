import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(fc.oneof(fc.integer({ min: 1, max: 5000 }), fc.integer({ min: 1, max: 3999999 })));
