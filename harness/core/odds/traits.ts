import { kindOf } from "../kinds.ts";
import { keyOf } from "./tally.ts";

/** Something to compare about an output, such as its length. It keeps a test sharp where no two outputs are equal. */
export type Trait = [name: string, value: unknown];

const FIRST_ITEMS = 6;
const DEEPEST = 2;
const LONGEST_SORTED = 200;

/** Printed text is taken as its words, and a single word as its characters. */
function itemsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value;
  if (typeof value !== "string" || value.length < 2) return undefined;
  return /\s/.test(value) ? value.split(/\s+/) : [...value];
}

export function traitsOf(output: unknown, name: string = "the output", depth: number = 0): Trait[] {
  const traits: Trait[] = [
    [name, output],
    [`the type of ${name}`, kindOf(output)],
  ];
  const number =
    typeof output === "bigint" || (typeof output === "string" && /^-?[\d.]+$/.test(output)) ? Number(output) : output;
  if (typeof number === "number") {
    if (number !== output) traits.push([`the value of ${name}`, number]);
    traits.push([`the last digit of ${name}`, Number.isInteger(number) ? `${Math.abs(number % 10)}` : "in a fraction"]);
  }
  const items = depth < DEEPEST ? itemsOf(output) : undefined;
  if (!items) return traits;
  const keys = items.slice(0, LONGEST_SORTED).map((item) => String(keyOf(item)).replace(/^"/, ""));
  traits.push(
    [`the length of ${name}`, items.length],
    [`the number of distinct items in ${name}`, new Set(keys).size],
    [`${name}, sorted,`, keys.sort().join()],
  );
  for (const at of new Set([...items.slice(0, FIRST_ITEMS).keys(), items.length - 1])) {
    if (at < 0) continue;
    traits.push(
      ...traitsOf(items[at], `${at < FIRST_ITEMS ? `item ${at + 1}` : "the last item"} of ${name}`, depth + 1),
    );
    if (at > 0 && at < FIRST_ITEMS)
      traits.push([`"item ${at} is less than the next" in ${name}`, (items[at - 1] as number) < (items[at] as number)]);
  }
  return traits;
}
