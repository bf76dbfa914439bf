interface Team {
  name: string;
  points: number;
  scored: number;
  conceded: number;
}

function compare(a: Team, b: Team): number {
  if (a.points !== b.points) return b.points - a.points;
  const gap = b.scored - b.conceded - (a.scored - a.conceded);
  if (gap !== 0) return gap;
  if (a.scored !== b.scored) return b.scored - a.scored;
  return a.name < b.name ? -1 : 1;
}

export default (teams: Team[]): string[] => [...teams].sort(compare).map((team) => team.name);
