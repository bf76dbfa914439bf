import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const amount = fc.integer({ min: 1, max: 10000000 });
  return fc
    .tuple(amount, fc.array(amount, { minLength: 1, maxLength: 10 }))
    .map(([reserve, bids]) => `${reserve}\n${bids.join(" ")}\n`);
};
