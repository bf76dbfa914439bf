// Each function gives the source text of a fast-check arbitrary for values like the ones it is shown.

/** Drafts stay small, however large an example is. */
export const MAX_LENGTH = 100;

const RANGES = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"];
/** With this many letters of a range in the examples, the rest are taken to be legal too. */
const RANGE_EVIDENCE = 6;

export function boundsOf<Value extends number | bigint>(values: Value[]): [Value, Value] {
  const sorted = values.toSorted((left, right) => Number(left > right) - Number(left < right));
  return [sorted[0] as Value, sorted.at(-1) as Value];
}

export function lengthLimits(lengths: number[]): string {
  const [min, max] = boundsOf(lengths);
  return `minLength: ${Math.min(min, MAX_LENGTH)}, maxLength: ${Math.min(max, MAX_LENGTH)}`;
}

function alphabetOf(texts: string[]): string {
  const seen = new Set(texts.join(""));
  for (const range of RANGES) {
    if ([...range].filter((letter) => seen.has(letter)).length < RANGE_EVIDENCE) continue;
    for (const letter of range) seen.add(letter);
  }
  return [...seen].sort().join("");
}

/** `limits` replaces the lengths that the examples have. */
function textShape(texts: string[], limits?: string): string {
  const words = [...new Set(texts)];
  const isVocabulary = words.length <= 12 && words.length * 3 <= texts.length;
  if (texts.join("") === "" || (isVocabulary && !limits)) {
    return `fc.constantFrom(${words.map((word) => JSON.stringify(word)).join(", ")})`;
  }
  const unit = `fc.constantFrom(...${JSON.stringify(alphabetOf(texts))})`;
  return `fc.string({ unit: ${unit}, ${limits ?? lengthLimits(texts.map((text) => [...text].length))} })`;
}

export function numberShape(numbers: number[]): string {
  const finite = numbers.filter(Number.isFinite);
  if (finite.length === 0) return `fc.constantFrom(${[...new Set(numbers)].join(", ")})`;
  const [min, max] = boundsOf(finite);
  if (finite.every(Number.isSafeInteger)) return `fc.integer({ min: ${min}, max: ${max} })`;
  if (Math.max(-min, max) > 1e9) return `fc.double({ min: ${min}, max: ${max}, noNaN: true })`;
  // Short decimals, as examples have: arbitrary doubles would test rounding and little else.
  const decimals = boundsOf(finite.map((number) => /\.(\d+)/.exec(String(number))?.[1]?.length ?? 0))[1];
  const scale = 10 ** Math.min(decimals, 6);
  return `fc.integer({ min: ${Math.round(min * scale)}, max: ${Math.round(max * scale)} }).map((n) => n / ${scale})`;
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

function arrayShape(arrays: unknown[][]): string {
  const items = arrays.flat();
  const lengths = arrays.map(({ length }) => length);
  const [first = []] = arrays;
  if (items.length === 0) return "fc.constant([])";
  const isRecord = arrays.length > 1 && new Set(lengths).size === 1 && new Set(first.map(kindOf)).size > 1;
  if (isRecord) return `fc.tuple(${first.map((_, at) => valueShape(arrays.map((array) => array[at]))).join(", ")})`;
  const widthsOf = (array: unknown[]): number[] => array.map((row) => (Array.isArray(row) ? row.length : -1));
  const widths = widthsOf(items);
  const isGrid =
    !widths.includes(-1) && new Set(widths).size > 1 && arrays.every((array) => new Set(widthsOf(array)).size < 2);
  if (!isGrid || items.flat().length === 0) return `fc.array(${valueShape(items)}, { ${lengthLimits(lengths)} })`;
  const row = `fc.array(${valueShape(items.flat())}, { minLength: width, maxLength: width })`;
  const width = numberShape(widths.map((length) => Math.min(length, MAX_LENGTH)));
  return `${width}.chain((width) => fc.array(${row}, { ${lengthLimits(lengths)} }))`;
}

function objectShape(objects: Record<string, unknown>[]): string {
  const keyLists = objects.map((object) => Object.keys(object));
  const [keys = []] = keyLists;
  if (keyLists.every((others) => others.join() === keys.join())) {
    const fields = keys.map((key) => `[${JSON.stringify(key)}]: ${valueShape(objects.map((object) => object[key]))}`);
    return `fc.record({ ${fields.join(", ")} }, { noNullPrototype: true })`;
  }
  const values = valueShape(objects.flatMap((object) => Object.values(object)));
  return `fc.dictionary(${textShape(keyLists.flat())}, ${values}, { noNullPrototype: true })`;
}

export function valueShape(values: unknown[]): string {
  const kinds = [...new Set(values.map(kindOf))];
  if (kinds.length > 1) {
    return `fc.oneof(${kinds.map((kind) => valueShape(values.filter((value) => kindOf(value) === kind))).join(", ")})`;
  }
  switch (kinds[0]) {
    case "number":
      return numberShape(values as number[]);
    case "bigint": {
      const [min, max] = boundsOf(values as bigint[]);
      return `fc.bigInt({ min: ${min}n, max: ${max}n })`;
    }
    case "string":
      return textShape(values as string[]);
    case "boolean":
      return "fc.boolean()";
    case "array":
      return arrayShape(values as unknown[][]);
    case "object":
      return objectShape(values as Record<string, unknown>[]);
    default:
      return `fc.constant(${String(values[0])})`;
  }
}

/** Words of a program's input: numbers if all of them are, else text. */
export function wordShape(words: string[], limits?: string): string {
  if (words.length > 0 && words.every((word) => /^-?(0|[1-9]\d*)$/.test(word)) && !limits) {
    const isSafe = words.every((word) => Number.isSafeInteger(Number(word)));
    return valueShape(words.map((word) => (isSafe ? Number(word) : BigInt(word))));
  }
  const isDecimal = words.length > 0 && !limits && words.every((word) => /^-?(0|[1-9]\d*)(\.\d+)?$/.test(word));
  return isDecimal ? numberShape(words.map(Number)) : textShape(words, limits);
}
