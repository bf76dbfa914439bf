import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const cell = fc.integer({ min: 1, max: 9999 });
  const row = fc.tuple(cell, cell, cell);
  return fc.tuple(row, row, row).map((rows) => rows.map((cells) => `${cells.join(" ")}\n`).join(""));
};
