import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const side = fc.integer({ min: 1, max: 2000 });
  return fc.tuple(fc.integer({ min: 1, max: 40000 }), side, side, side).map(([grams, ...sides]) => [grams, sides]);
};
