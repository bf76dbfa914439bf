export default function smallestType(value: bigint): string {
  for (const bits of [8n, 16n, 32n, 64n]) {
    const half = 1n << (bits - 1n);
    if (value >= -half && value < half) return `i${bits}`;
    if (value >= 0n && value < 2n * half) return `u${bits}`;
  }
  return "big";
}
