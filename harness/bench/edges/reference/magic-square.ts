const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export default function magicSquare(input: string): string {
  const rows = input
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const target = sum(rows[0]);
  const columns = rows.map((_, x) => rows.map((row) => row[x]));
  const misses = [...rows, ...columns].filter((line) => sum(line) !== target).length;
  if (misses > 0) return `off by ${misses}\n`;
  const falling = sum(rows.map((row, y) => row[y]));
  const rising = sum(rows.map((row, y) => row[2 - y]));
  return falling === target && rising === target ? `magic ${target}\n` : "semi-magic\n";
}
