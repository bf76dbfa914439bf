import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const n = fc.oneof(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -1e5, max: 1e5 }));
  return fc.oneof(
    fc.tuple(n, n),
    fc.tuple(n, fc.integer({ min: -7, max: 7 })).map(([a, d]) => [a, a + d]),
    fc.tuple(n, fc.integer({ min: -7, max: 7 })).map(([a, d]) => [a, d - a]),
  );
};
