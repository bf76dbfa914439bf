export default function election(input: string): string {
  const candidates = input
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => {
      const [name, votes] = line.split(" ");
      return { name, votes: Number(votes) };
    });
  const total = candidates.reduce((sum, { votes }) => sum + votes, 0);
  const most = Math.max(...candidates.map(({ votes }) => votes));
  const leaders = candidates.filter(({ votes }) => votes === most).map(({ name }) => name);
  if (leaders.length > 1) return `tie ${leaders.sort().join(" ")}\n`;
  return `${most * 2 > total ? "elected" : "leads"} ${leaders[0]}\n`;
}
