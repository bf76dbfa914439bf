const MAX = 2147483647;
const MIN = -2147483648;

export default function saturatingSum(input: string): string {
  const [, ...terms] = input.trim().split(/\s+/).map(Number);
  let register = 0;
  let clips = 0;
  for (const term of terms) {
    const exact = register + term;
    register = Math.max(MIN, Math.min(MAX, exact));
    if (register !== exact) clips++;
  }
  return `${register} ${clips}\n`;
}
