import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const last = new Date("2499-12-31");
  const from = (min: Date) => fc.date({ min, max: last, noInvalidDate: true });
  const fields = (date: Date) => [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  return from(new Date("1800-01-01"))
    .chain((birth) => from(birth).map((today) => [birth, today]))
    .map((dates) => dates.map(fields));
};
