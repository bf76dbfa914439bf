import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .tuple(fc.boolean(), fc.bigInt({ min: 0n, max: 10n ** 20n }))
    .map(([isNegative, size]) => [isNegative ? -size : size]);
