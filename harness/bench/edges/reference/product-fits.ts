const LIMIT = 2n ** 63n - 1n;

export default function productFits(input: string): string {
  const factors = input.trim().split(" ").map(BigInt);
  const product = factors.reduce((total, factor) => total * factor, 1n);
  if (product > LIMIT) return "overflow\n";
  const width = product <= 0xffffffffn ? "short" : "long";
  return `${product} ${width}\n`;
}
