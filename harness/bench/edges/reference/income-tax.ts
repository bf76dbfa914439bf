const BRACKETS: [floor: number, percent: number][] = [
  [9_000_000, 33],
  [3_300_000, 20],
  [1_030_000, 5],
];

export default function incomeTax(input: string): string {
  const [income, children] = input.trim().split(" ").map(Number);
  let rest = income;
  let tax = 0;
  for (const [floor, percent] of BRACKETS) {
    if (rest > floor) {
      tax += ((rest - floor) / 100) * percent;
      rest = floor;
    }
  }
  if (income < 4_800_000) tax -= 38000 * children;
  if (income >= 25_000_000) tax += 480000;
  return `${Math.max(tax, 0)}\n`;
}
