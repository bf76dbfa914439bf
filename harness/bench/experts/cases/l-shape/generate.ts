import type * as FastCheck from "fast-check";

const matrix = (fc: typeof FastCheck, least: number, most: number, min: number, max: number) =>
  fc
    .tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }))
    .chain(([h, w]) =>
      fc.array(fc.array(fc.integer({ min, max }), { minLength: w, maxLength: w }), { minLength: h, maxLength: h }),
    );

export default (fc: typeof FastCheck) => {
  const n = (min: number, max: number) => fc.integer({ min, max });
  const shape = fc
    .tuple(
      n(1, 3),
      fc.constantFrom(0, 0, 0, 0, 0, 1, -1),
      fc.constantFrom(1, 1, 2, 2, 3, 0),
      fc.constantFrom(1, 1, 2, 2, 3, 0),
      fc.tuple(n(0, 2), n(0, 2), n(0, 2), n(0, 2)),
      fc.boolean(),
      fc.boolean(),
    )
    .map(([thick, skew, down, across, [top, left, bottom, right], flipY, flipX]) => {
      const wide = Math.max(1, thick + skew);
      const grid = Array.from({ length: top + thick + down + bottom }, (_, r) =>
        Array.from({ length: left + wide + across + right }, (_, c) => {
          const y = r - top;
          const x = c - left;
          return Number(y >= 0 && x >= 0 && y < thick + down && x < wide + across && (y < thick || x < wide));
        }),
      );
      if (flipY) grid.reverse();
      if (flipX) for (const row of grid) row.reverse();
      return grid;
    });
  const spoiled = fc
    .tuple(shape, n(0, 999), n(0, 999))
    .map(([grid, y, x]) =>
      grid.map((row, r) => row.map((cell, c) => (r === y % grid.length && c === x % row.length ? 1 - cell : cell))),
    );
  return fc.tuple(
    fc
      .oneof(shape, shape, shape, spoiled, spoiled, matrix(fc, 1, 4, 0, 1))
      .map((grid) => grid.map((row) => row.join(""))),
  );
};
