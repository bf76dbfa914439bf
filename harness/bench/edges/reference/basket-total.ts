export default function basketTotal(input: string): string {
  const lines = input.trim().split("\n").slice(1);
  let total = 0;
  for (const line of lines) {
    const [price, count] = line.split(" ").map(Number);
    const charged = count >= 144 ? count - 12 : count;
    total += price * charged;
  }
  const discount = total > 50000 ? Math.min(Math.floor(total / 20), 7500) : 0;
  const postage = total >= 3980 ? 0 : total < 500 ? 800 : 550;
  return `${total - discount + postage}\n`;
}
