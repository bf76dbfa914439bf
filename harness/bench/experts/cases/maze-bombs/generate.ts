import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc
      .tuple(
        fc.integer({ min: 1, max: 5 }),
        fc.integer({ min: 1, max: 5 }),
        fc.constantFrom([-1, -2], [-1, -2, -2, -2]),
      )
      .filter(([h, w]) => h * w > 1 && h * w <= 20)
      .chain(([h, w, cells]) =>
        fc.array(fc.array(fc.constantFrom(...cells), { minLength: w, maxLength: w }), { minLength: h, maxLength: h }),
      )
      .map((m) =>
        m.map((row, y) => row.map((cell, x) => (x + y === 0 || x + y === m.length + row.length - 2 ? -1 : cell))),
      ),
    fc.constantFrom(0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 6),
  );
