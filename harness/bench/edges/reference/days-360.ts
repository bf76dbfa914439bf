interface Day {
  year: number;
  month: number;
  day: number;
}

const endsFebruary = ({ year, month, day }: Day): boolean =>
  month === 2 && day === new Date(Date.UTC(year, 2, 0)).getUTCDate();

export default function days360(start: Day, end: Day): number {
  let first = start.day;
  let last = end.day;
  if (endsFebruary(start)) {
    if (endsFebruary(end)) last = 30;
    first = 30;
  }
  if (last === 31 && first >= 30) last = 30;
  first = Math.min(first, 30);
  return 360 * (end.year - start.year) + 30 * (end.month - start.month) + last - first;
}
