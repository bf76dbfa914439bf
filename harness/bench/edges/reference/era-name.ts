const ERAS: [name: string, start: number][] = [
  ["Reiwa", 20190501],
  ["Heisei", 19890108],
  ["Showa", 19261225],
  ["Taisho", 19120730],
  ["Meiji", 18681023],
];

export default function eraName(input: string): string {
  const [year, month, day] = input.split(" ").map(Number);
  const stamp = year * 10000 + month * 100 + day;
  for (const [name, start] of ERAS) {
    if (stamp < start) continue;
    const count = year - Math.floor(start / 10000) + 1;
    return `${name} ${count === 1 ? "gannen" : count}\n`;
  }
  return "unknown\n";
}
