/** A piece of a regular expression. Its cost is how seldom golfers use it, which is not quite its length. */
interface Piece {
  text: string;
  cost: number;
}

const COMMON = [".", ".*", ".+", "(.)", "(.+)", "\\1", "^", "$"];
const RARER = String.raw`.? .*? (.*) (..) (\w) (\w+) \1+ \1* \b \w \w+ \W \d \d+ \D \S+ (?=.*\1) (?!.*\1) (?!\1)`.split(
  " ",
);

const isGroup = (text: string): boolean => /\((?!\?)/.test(text);

function mayFollow(pattern: string, piece: string): boolean {
  if (/(?<!\\)\$$/.test(pattern) || (piece === "^" && pattern !== "")) return false;
  if (piece.includes("\\1")) return isGroup(pattern);
  // Two of these side by side match no more than one does.
  return !(/\.[*+]$/.test(pattern) && /^\.[*+?]?$/.test(piece));
}

function* ofCost(pieces: Piece[], cost: number, pattern: string): Iterable<string> {
  if (cost === 0) yield pattern;
  for (const { text, cost: price } of pieces)
    if (price <= cost && mayFollow(pattern, text)) yield* ofCost(pieces, cost - price, pattern + text);
}

/** Regular expressions, the likeliest first. They may also use these characters, and these counts of any character. */
export function* patterns(characters: string[], counts: number[]): Iterable<string> {
  const literals = characters.map((character) => character.replace(/[$(-+./?[-^{|}]/, "\\$&"));
  const own = [
    ...literals.flatMap((literal) => [literal, `${literal}+`, `${literal}*`]),
    ...counts.flatMap((count) => [`.{${count}}`, `.{1,${count}}`]),
  ];
  const pieces = [
    ...COMMON.map((text) => ({ text, cost: 1 })),
    ...[...RARER, ...own].map((text) => ({ text, cost: 2 })),
  ];
  for (let cost = 1; ; cost++)
    // A second group is of use only to a second backreference.
    for (const pattern of ofCost(pieces, cost, "")) if (pattern.split(/\((?!\?)/).length <= 2) yield pattern;
}
