export default function raceRanks(input: string): string {
  const times = input.trim().split("\n").slice(1).map(Number);
  const places = times.map((time) => {
    const ahead = times.filter((other) => other < time).length;
    const isShared = times.indexOf(time) !== times.lastIndexOf(time);
    return `${isShared ? "=" : ""}${ahead + 1}`;
  });
  return `${places.join("\n")}\n`;
}
