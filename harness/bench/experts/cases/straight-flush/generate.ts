import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const ranks = "A23456789TJQK";
  const deck = [..."CDHS"].flatMap((suit) => [...ranks].map((rank) => rank + suit));
  const nearRun = fc
    .tuple(
      fc.nat(12),
      fc.constantFrom(..."CDHS"),
      fc.integer({ min: -6, max: 4 }),
      fc.constantFrom(..."CDHS"),
      fc.subarray(deck, { maxLength: 8 }),
    )
    .chain(([low, suit, odd, other, extra]) => {
      const hand = [
        ...new Set([...[0, 1, 2, 3, 4].map((i) => ranks[(low + i) % 13] + (i === odd ? other : suit)), ...extra]),
      ];
      return fc.shuffledSubarray(hand, { minLength: hand.length });
    });
  return fc.tuple(fc.oneof(nearRun, nearRun, fc.shuffledSubarray(deck, { minLength: 1 })));
};
