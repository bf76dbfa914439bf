import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const text = (chars: string, minLength: number, maxLength: number) =>
    fc.array(fc.constantFrom(...chars), { minLength, maxLength }).map((a) => a.join(""));
  const az = "abcdefghijklmnopqrstuvwxyz";
  return fc.tuple(
    fc.oneof(
      text("ab", 1, 12),
      text(az, 1, 20),
      fc.tuple(text(az, 0, 5), text(az, 1, 12)).map(([a, b]) => a + b + b),
      fc.tuple(text(az, 0, 4), text(az, 1, 8), text(az, 0, 1), text(az, 0, 1)).map(([a, b, c, d]) => a + b + c + b + d),
    ),
  );
};
