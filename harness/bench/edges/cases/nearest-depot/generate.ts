import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const coordinate = fc.integer({ min: -100000, max: 100000 });
  return fc
    .array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 9 })
    .map(([home, ...depots]) => [home, depots]);
};
