/** A value that weighs more is refused, as comparing it would keep a command from answering. */
export const MOST_WEIGHT = 2 ** 26;

function itemsOf(value: object): readonly unknown[] {
  if (Array.isArray(value)) return value;
  // An iterator may have no end, and reading it would use it up.
  const isCollection = Symbol.iterator in value && ("size" in value || "length" in value);
  return isCollection ? Array.from(value as Iterable<unknown>) : Object.values(value);
}

/** About the length of a value as text. Counting stops past `most`, so shared and circular parts are harmless. */
export function weightOf(value: unknown, most: number = MOST_WEIGHT): number {
  const pending: object[] = [];
  let weight = 0;
  const add = (item: unknown): void => {
    if (typeof item === "string") weight += item.length;
    else if (typeof item === "number") weight += Math.min(Math.log10(Math.abs(item) + 1) || 0, 20);
    else if (typeof item === "bigint") weight += item.toString(16).length;
    else if (typeof item === "object" && item !== null) pending.push(item);
  };
  add(value);
  while (pending.length > 0 && weight <= most) {
    const items = itemsOf(pending.pop() as object);
    weight += items.length + 1;
    for (let index = 0; index < items.length && weight <= most; index++) add(items[index]);
  }
  return weight;
}
