import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .record({
      prices: fc.array(fc.integer({ min: 1, max: 1000000 }), { minLength: 1, maxLength: 10 }),
      voucher: fc.integer({ min: 1, max: 2000000 }),
    })
    .map(({ prices, voucher }) => [prices, voucher]);
