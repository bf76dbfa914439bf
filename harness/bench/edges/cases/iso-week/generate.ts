import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .date({ min: new Date("1600-01-01"), max: new Date("9000-12-31"), noInvalidDate: true })
    .map((date) => `${date.toISOString().slice(0, 10)}\n`);
