export default function triangleKind(sides: number[]): string {
  const [a, b, c] = [...sides].sort((x, y) => x - y);
  if (a + b < c) return "impossible";
  if (a + b === c) return "flat";
  const excess = a * a + b * b - c * c;
  if (excess === 0) return "right";
  return excess > 0 ? "acute" : "obtuse";
}
