import { UNFIT } from "./convention.ts";

/** What some lists hold at the bottom, and how deep that is. Nothing if it is empty, or lies at several depths. */
export function nestingOf(values: unknown[]): { depth: number; leaves: unknown[] } | undefined {
  for (let [depth, level] = [0, values]; level.length > 0; [depth, level] = [depth + 1, level.flat()]) {
    if (!level.some(Array.isArray)) return { depth, leaves: level };
    if (!level.every(Array.isArray)) return undefined;
  }
  return undefined;
}

/** Changes what lies so many lists deep. Unfit if that is not there, or if any of it is. */
export function atDepth(value: unknown, depth: number, change: (part: unknown) => unknown): unknown {
  if (depth === 0) return change(value);
  if (!Array.isArray(value)) return UNFIT;
  const items = Array.from(value, (item) => atDepth(item, depth - 1, change));
  return items.includes(UNFIT) ? UNFIT : items;
}

export const isText = (value: unknown): value is string => typeof value === "string";

/** The depth of the strings in some values, if they hold nothing else. */
export function textsIn(values: unknown[]): { depth: number; texts: string[] } | undefined {
  const nesting = nestingOf(values);
  return nesting?.leaves.every(isText) ? { depth: nesting.depth, texts: nesting.leaves } : undefined;
}
