import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const name = fc
    .array(fc.integer({ min: 97, max: 122 }), { minLength: 1, maxLength: 12 })
    .map((codes) => String.fromCharCode(...codes));
  return fc.array(name, { minLength: 1, maxLength: 8 }).map((names) => [names]);
};
