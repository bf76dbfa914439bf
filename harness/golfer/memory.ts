import type { Splice } from "../syntax/splice.ts";

/** Characters on each side of an edit: about one operand and its operator. */
const CONTEXT = 6;
/** About a minute of candidates, in a few megabytes. */
const MOST_ENTRIES = 300_000;

/** A small integer, which a Map holds without allocating. */
export function hashOf(text: string, start: number = 0, end: number = text.length, seed: number = 0): number {
  let hash = seed ^ 0x2f1b3c5d;
  for (let index = start; index < end; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193) ^ (hash >>> 17);
  return hash >> 1;
}

/** The same edit in the same surroundings has the same key, whatever has changed elsewhere. */
export function editKey(code: string, { start, end, text }: Splice): number {
  const from = Math.max(0, start - CONTEXT);
  return hashOf(text, 0, text.length, hashOf(code, from, Math.min(code.length, end + CONTEXT), start - from));
}

/** A map that forgets its older half when full, so that a long search needs no more memory than a short one. */
export class Memory {
  private recent = new Map<number, number>();
  private older = new Map<number, number>();

  get(key: number): number | undefined {
    return this.recent.get(key) ?? this.older.get(key);
  }

  set(key: number, value: number): void {
    if (this.recent.size >= MOST_ENTRIES / 2) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(key, value);
  }
}
