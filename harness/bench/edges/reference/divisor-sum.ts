function aliquot(n: number): number {
  let sum = n > 1 ? 1 : 0;
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor !== 0) continue;
    sum += divisor;
    if (divisor * divisor !== n) sum += n / divisor;
  }
  return sum;
}

function classify(n: number): string {
  const sum = aliquot(n);
  if (sum === n) return "perfect";
  if (aliquot(sum) === n) return "amicable";
  return sum > n ? "abundant" : "deficient";
}

export default (args: string[]): string => args.map((arg) => classify(Number(arg))).join("\n");
