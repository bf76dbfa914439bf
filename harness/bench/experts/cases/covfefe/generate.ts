import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const c = fc.constantFrom(..."bcdfghjklmnpqrstvwxz");
  const v = fc.constantFrom(..."aeiouy");
  const run = (x, min, max) => fc.array(x, { minLength: min, maxLength: max }).map((a) => a.join(""));
  return fc.tuple(
    fc.tuple(run(c, 0, 3), run(v, 1, 3), run(c, 1, 3), v, run(fc.oneof(c, v), 0, 6)).map((p) => p.join("")),
  );
};
