import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  const char = fc.oneof(
    fc.constantFrom(..."abcdefghijklmnopqrstuvwxyz"),
    fc.constantFrom(...keys),
    fc.constantFrom(..."aeAE  .-"),
  );
  return fc.array(char, { minLength: 1, maxLength: 20 }).chain((label) =>
    fc.tuple(
      fc.constant(label.join("")),
      fc.oneof(
        fc.constantFrom(...keys),
        fc.constantFrom(...label).map((c) => (keys.includes(c.toUpperCase()) ? c.toUpperCase() : "E")),
      ),
    ),
  );
};
