import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc
    .date({ min: new Date("1700-01-01"), max: new Date("2999-12-31"), noInvalidDate: true })
    .map((date) => `${date.getUTCFullYear()} ${date.getUTCMonth() + 1} ${date.getUTCDate()}\n`);
