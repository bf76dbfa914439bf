import { inspect } from "node:util";
import { isMap, isSet, isTypedArray, kindOf } from "./kinds.ts";

const MOST_ITEMS = 20_000;
const MOST_CHARACTERS = 1_000_000;
const DEEPEST = 13;
/** Writing a longer BigInt in decimal takes seconds. */
const LONGEST_BIGINT = 2n ** 300_000n;

const shownAs = (text: string): object => ({ [inspect.custom]: () => text });

/** A copy that is quick to show, however large, deep or circular the value is. What is left out becomes `…`. */
export function abridged(value: unknown): { value: unknown; isWhole: boolean } {
  let [items, characters, isWhole] = [MOST_ITEMS, MOST_CHARACTERS, true];
  const gap = (text: string = "…"): object => {
    isWhole = false;
    return shownAs(text);
  };
  const copyEach = (count: number, partAt: (index: number) => unknown, depth: number): unknown[] => {
    const copies: unknown[] = [];
    while (copies.length < count && items > 0 && characters > 0) copies.push(copy(partAt(copies.length), depth + 1));
    return copies.length < count ? [...copies, gap(`… ${count - copies.length} more items`)] : copies;
  };
  const copy = (part: unknown, depth: number): unknown => {
    items--;
    if (typeof part === "string") characters -= part.length;
    if (typeof part === "bigint") {
      const isLong = part > LONGEST_BIGINT || part < -LONGEST_BIGINT;
      if (isLong) return gap("[a BigInt of over 90,000 digits]");
      characters -= part.toString(16).length;
    }
    if (typeof part !== "object" || part === null) return part;
    if (depth > DEEPEST) return gap();
    if (Array.isArray(part)) {
      const copies = copyEach(part.length, (index) => part[index], depth);
      for (const index of copies.slice(0, -1).keys()) if (!(index in part)) delete copies[index];
      return copies;
    }
    if (isSet(part) || isMap(part)) {
      const entries = part[Symbol.iterator]();
      const copies = copyEach(part.size, () => entries.next().value, depth);
      if (isSet(part)) return new Set(copies);
      return new Map(copies.map((entry) => (Array.isArray(entry) ? [entry[0], entry[1]] : [entry, gap()])));
    }
    if (isTypedArray(part)) items -= part.length;
    if (kindOf(part) !== "Object") return part;
    const keys = Object.keys(part);
    const copies = copyEach(keys.length, (index) => Reflect.get(part, keys[index] as string), depth);
    return Object.fromEntries(copies.map((item, index) => [keys[index], item]));
  };
  const copied = copy(value, 0);
  return { value: copied, isWhole: isWhole && items > 0 && characters > 0 };
}
