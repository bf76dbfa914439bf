import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const date = fc.date({ min: new Date("1900-01-01"), max: new Date("2400-12-31"), noInvalidDate: true });
  return fc
    .tuple(date, date)
    .filter(([start, end]) => start <= end)
    .map((dates) =>
      dates.map((at) => ({ year: at.getUTCFullYear(), month: at.getUTCMonth() + 1, day: at.getUTCDate() })),
    );
};
