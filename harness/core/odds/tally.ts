import { SITES } from "../sites/index.ts";
import type { Terms } from "../terms.ts";
import { encodeValue } from "../values.ts";

/** How often each output came, by a key that outputs share where the puzzle takes them to be the same. */
export type Tally = Map<unknown, { value: unknown; count: number }>;

function canonical(value: unknown, terms: Terms, isOutermost: boolean): unknown {
  const { loose, truthy, tolerance, ignoreOrder, ignoreWhitespace, ignoreCase } = terms.compare;
  if (truthy && terms.io === "function") return Boolean(value);
  if (typeof value === "string") {
    const tidy = terms.io === "function" ? value : SITES[terms.site].tidyOutput(value);
    const text = ignoreWhitespace ? tidy.trim().split(/\s+/).join(" ") : tidy;
    if (loose && text !== "" && !Number.isNaN(Number(text))) return Number(text);
    const ordered = ignoreOrder && terms.io !== "function" ? text.split("\n").sort().join("\n") : text;
    return ignoreCase ? ordered.toLowerCase() : ordered;
  }
  if (loose && (typeof value === "boolean" || typeof value === "bigint")) return Number(value);
  if (typeof value === "number") return (tolerance ? Math.round(value / tolerance) * tolerance : value) + 0;
  if (!Array.isArray(value)) return value;
  const items = Array.from(value, (item) => canonical(item, terms, false));
  return ignoreOrder && isOutermost ? items.sort() : items;
}

export function keyOf(value: unknown): unknown {
  if (typeof value === "string") return `"${value}`;
  return typeof value === "object" && value !== null ? JSON.stringify(encodeValue(value)) : value;
}

export function count(tally: Tally, output: unknown, terms: Terms): void {
  const value = canonical(output, terms, true);
  const key = keyOf(value);
  const entry = tally.get(key);
  if (entry) entry.count++;
  else tally.set(key, { value, count: 1 });
}

export function totalOf(tally: Tally): number {
  let total = 0;
  for (const entry of tally.values()) total += entry.count;
  return total;
}

/** By Good and Turing, the share of outputs that came once is about the chance of one not seen yet. */
const MOST_UNSEEN = 0.01;

/** Whether a sample has shown nearly every output that there is. */
export function isCountable(tally: Tally): boolean {
  return [...tally.values()].filter((entry) => entry.count === 1).length <= MOST_UNSEEN * totalOf(tally);
}
