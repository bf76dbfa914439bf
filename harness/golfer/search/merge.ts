import { applySplices, difference, type Splice } from "../../syntax/splice.ts";

/** Long anchors first, since a short one may be unique by accident. */
const ANCHOR_LENGTHS = [24, 10, 5];

/** A stretch of text that occurs once in each, as near the middle as there is one. */
function anchorOf(before: string, after: string): { from: number; to: number } | undefined {
  for (const length of ANCHOR_LENGTHS) {
    const places = before.length - length + 1;
    for (let step = 0; step < places; step += length >> 1) {
      const from = (step + (places >> 1)) % places;
      const anchor = before.slice(from, from + length);
      const to = after.indexOf(anchor);
      if (to >= 0 && to === after.lastIndexOf(anchor) && before.indexOf(anchor) === before.lastIndexOf(anchor))
        return { from, to };
    }
  }
  return undefined;
}

/** The separate changes that lead from one text to another, in order. */
export function differences(before: string, after: string, offset: number = 0): Splice[] {
  if (before === after) return [];
  const { start, end, text } = difference(before, after);
  const old = before.slice(start, end);
  const anchor = anchorOf(old, text);
  if (!anchor) return [{ start: offset + start, end: offset + end, text }];
  return [
    ...differences(old.slice(0, anchor.from), text.slice(0, anchor.to), offset + start),
    ...differences(old.slice(anchor.from), text.slice(anchor.to), offset + start + anchor.from),
  ];
}

/** Makes in `code` those changes from `before` to `after` that fall where `code` still reads as `before`. */
export function transplant(before: string, after: string, code: string): string {
  const made = differences(before, code);
  const fitting = differences(before, after).filter((change) =>
    made.every(({ start, end }) => change.end < start || end < change.start),
  );
  return applySplices(before, [...made, ...fitting]);
}
