import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .tuple(fc.array(fc.nat(25), { minLength: 1, maxLength: 12 }), fc.nat(9999))
    .map(([letters, count]) => [letters.map((letter) => String.fromCharCode(97 + letter)).join(""), count]);
