import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const line = fc
    .tuple(
      fc.constantFrom(..."ABCDEFGHIJKLMNOPQRSTUVWXYZaimt"),
      fc.array(
        fc.oneof(
          fc.constantFrom(..."abcdefghijklmnopqrstuvwxyz    "),
          fc.integer({ min: 32, max: 126 }).map((c) => String.fromCharCode(c)),
        ),
        { maxLength: 25 },
      ),
    )
    .map(([first, rest]) => first + rest.join(""));
  return fc.tuple(fc.array(line, { minLength: 1, maxLength: 12 }));
};
