import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const det = (m) =>
    m.length
      ? m[0].reduce((s, v, i) => s + (i % 2 ? -v : v) * det(m.slice(1).map((r) => r.filter((_, j) => j !== i))), 0)
      : 1;
  return fc.tuple(
    fc
      .integer({ min: 2, max: 4 })
      .chain((n) =>
        fc.array(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: n, maxLength: n }), {
          minLength: n,
          maxLength: n,
        }),
      )
      .filter((m) => det(m) !== 0),
  );
};
