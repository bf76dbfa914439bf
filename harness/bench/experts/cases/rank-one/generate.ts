import type * as FastCheck from "fast-check";

const matrix = (fc: typeof FastCheck, least: number, most: number, min: number, max: number) =>
  fc
    .tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }))
    .chain(([h, w]) =>
      fc.array(fc.array(fc.integer({ min, max }), { minLength: w, maxLength: w }), { minLength: h, maxLength: h }),
    );

export default (fc: typeof FastCheck) => {
  const v = fc.array(fc.integer({ min: -6, max: 6 }), { minLength: 1, maxLength: 4 });
  const outer = fc.tuple(v, v).map(([a, b]) => a.map((x) => b.map((y) => x * y + 0)));
  const nudged = fc
    .tuple(outer, fc.nat(11), fc.nat(11), fc.integer({ min: -2, max: 2 }))
    .map(([m, i, j, d]) => m.map((r, y) => r.map((c, x) => (y === i % m.length && x === j % r.length ? c + d : c))));
  return fc.tuple(fc.oneof(outer, nudged, matrix(fc, 1, 4, -2, 2)).filter((m) => m.flat().some((x) => x)));
};
