import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .array(fc.tuple(fc.stringMatching(/^[a-z]{1,10}$/), fc.stringMatching(/^[A-Za-z]{1,9}$/)), {
      minLength: 1,
      maxLength: 6,
    })
    .map((pairs) => pairs.map(([key, value]) => `${key}=${value}\n`).join(""));
