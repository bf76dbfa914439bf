import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const any = fc.integer({ min: 32, max: 126 }).map((c) => String.fromCharCode(c));
  return fc.tuple(
    fc
      .oneof(
        fc.array(any, { minLength: 1, maxLength: 60 }),
        fc
          .array(any, { minLength: 1, maxLength: 7 })
          .chain((pool) => fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 30 })),
      )
      .map((a) => a.join("")),
  );
};
