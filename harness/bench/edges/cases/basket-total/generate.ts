import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const item = fc.tuple(fc.integer({ min: 1, max: 99999 }), fc.integer({ min: 1, max: 999 }));
  return fc
    .array(item, { minLength: 1, maxLength: 8 })
    .map((items) => `${items.length}\n${items.map((fields) => fields.join(" ")).join("\n")}\n`);
};
