export default function sealedBids(input: string): string {
  const [[reserve], bids] = input
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const ranked = bids
    .map((amount, index) => ({ amount, bidder: index + 1 }))
    .filter(({ amount }) => amount >= reserve)
    .sort((a, b) => b.amount - a.amount || a.bidder - b.bidder);
  if (ranked.length === 0) return "unsold\n";
  const [winner, runnerUp] = ranked;
  const price = runnerUp ? Math.min(winner.amount, runnerUp.amount + 10) : reserve;
  return `${winner.bidder} ${price}\n`;
}
