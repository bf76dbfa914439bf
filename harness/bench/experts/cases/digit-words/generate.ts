import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.tuple(
    fc
      .array(fc.constantFrom("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"), {
        minLength: 1,
        maxLength: 9,
      })
      .map((w) => w.join(" ")),
  );
