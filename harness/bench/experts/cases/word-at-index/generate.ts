import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const word = fc
    .array(fc.constantFrom(..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"), {
      minLength: 1,
      maxLength: 9,
    })
    .map((a) => a.join(""));
  const gap = fc.oneof(
    fc.constant(" "),
    fc
      .array(fc.constantFrom(..." !\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~"), { minLength: 1, maxLength: 3 })
      .map((a) => a.join("")),
  );
  return fc
    .tuple(fc.array(fc.tuple(gap, word), { minLength: 1, maxLength: 9 }), fc.boolean(), fc.option(gap, { freq: 2 }))
    .map(
      ([parts, lead, tail]) =>
        parts
          .flat()
          .slice(lead ? 0 : 1)
          .join("") + (tail ?? ""),
    )
    .chain((text) =>
      fc.tuple(
        fc.constantFrom(
          ...Array.from({ length: text.length + 1 }, (_, i) => i).filter((i) =>
            /\w/.test(text.slice(Math.max(i - 1, 0), i + 1)),
          ),
        ),
        fc.constant(text),
      ),
    );
};
