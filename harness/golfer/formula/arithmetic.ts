/** Up to here a quotient times its divisor is exact. */
export const LARGEST_EXACT = 2 ** 52;

/** `%` for a dividend that is not negative and a positive divisor. It is several times faster above 32 bits. */
export function modulo(dividend: number, divisor: number): number {
  if (dividend > LARGEST_EXACT) return dividend % divisor;
  const rest = dividend - Math.floor(dividend / divisor) * divisor;
  return rest < 0 ? rest + divisor : rest;
}

export function greatestDivisor(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : greatestDivisor(other, one % other);
}
