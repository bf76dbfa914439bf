import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .uniqueArray(fc.tuple(fc.stringMatching(/^[a-z]{1,8}$/), fc.nat(5000000)), {
      minLength: 2,
      maxLength: 6,
      selector: ([name]) => name,
    })
    .map((rows) => `${rows.length}\n${rows.map((row) => row.join(" ")).join("\n")}\n`);
