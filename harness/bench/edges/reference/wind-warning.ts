const LEVELS = [
  { from: 32.7, name: "hurricane" },
  { from: 24.5, name: "storm" },
  { from: 17.2, name: "gale" },
  { from: 0.3, name: "breeze" },
];

export default function windWarning(speeds: number[]): string {
  const peak = Math.max(...speeds);
  const level = LEVELS.find(({ from }) => peak >= from)?.name ?? "calm";
  const isGusty = peak > 10 && Math.min(...speeds) <= 1.5;
  return isGusty ? `gusty ${level}` : level;
}
