import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .array(fc.nat(40000), { minLength: 1, maxLength: 8 })
    .map((readings) => [readings.map((millimetres) => millimetres / 1000)]);
