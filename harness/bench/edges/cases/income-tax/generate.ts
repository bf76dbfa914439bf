import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(fc.nat(400000), fc.nat(9)).map(([hundreds, children]) => `${hundreds * 100} ${children}\n`);
