export default function balancedLedger(input: string): string {
  const entries = input.trim().split("\n")[1].split(" ").map(Number);
  let balance = 0;
  let settled = 0;
  for (const entry of entries) {
    balance += entry;
    if (balance === 0) settled++;
  }
  if (balance === 0) return `balanced ${settled}\n`;
  return `${balance > 0 ? "credit" : "debit"} ${Math.abs(balance)} ${settled}\n`;
}
