const isText = (value: unknown): value is string => typeof value === "string";

/** A string, lines or a grid as text, without trailing spaces or a final newline. Nothing if it is none of these. */
export function pictureOf(value: unknown): string | undefined {
  const rows = Array.isArray(value) ? Array.from(value) : [value];
  const lines = rows.map((row) => (Array.isArray(row) && Array.from(row).every(isCell) ? row.join("") : row));
  return lines.every(isText)
    ? lines
        .join("\n")
        .replace(/(?<! ) +(?=\n|$)/g, "")
        .replace(/\n$/, "")
    : undefined;
}

const isCell = (cell: unknown): boolean => isText(cell) && /^.$/su.test(cell);

/** Whether two pictures are both strings, both lines or both grids. An empty list is either of the last two. */
export function isSameShape(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other)) return isText(one) && isText(other);
  return other.length === 0 || one.every((row) => Array.isArray(row) === Array.isArray(other[0]));
}
