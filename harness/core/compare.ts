import { decisionOf, truthOf } from "./decision.ts";
import { isDate, isMap, isSet, isTypedArray, kindOf } from "./kinds.ts";
import { isSameShape, pictureOf } from "./picture.ts";
import { SITES } from "./sites/index.ts";
import type { Comparison, Terms } from "./terms.ts";
import { weightOf } from "./weight.ts";

type Same = (actual: unknown, expected: unknown) => boolean;

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const inOneCase = (text: string, { ignoreCase }: Comparison): string => (ignoreCase ? text.toLowerCase() : text);
const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isList = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || isTypedArray(value);

function isClose(actual: number, expected: number, tolerance: number): boolean {
  const allowed = tolerance * Math.max(1, Math.abs(actual), Math.abs(expected));
  return Number.isFinite(allowed) && Math.abs(actual - expected) <= allowed;
}

function sameInOrder(actual: ArrayLike<unknown>, expected: ArrayLike<unknown>, same: Same): boolean {
  if (actual.length !== expected.length) return false;
  for (let index = 0; index < expected.length; index++) if (!same(actual[index], expected[index])) return false;
  return true;
}

/** Equal values have equal keys, and close numbers have keys that sort near each other. */
function sortKey(value: unknown): unknown[] {
  if (!isObject(value)) return [typeof value === "string" && NUMERAL.test(value) ? Number(value) : value];
  const parts = isList(value)
    ? Array.from(value)
    : Object.keys(value)
        .sort()
        .map((key) => Reflect.get(value, key));
  return parts.flatMap(sortKey);
}

function byKey(one: unknown[], other: unknown[]): number {
  for (let index = 0; index < Math.min(one.length, other.length); index++) {
    const [left, right] = [one[index], other[index]] as [number, number];
    const order =
      Number(typeof left === "string") - Number(typeof right === "string") ||
      Number(left > right) - Number(left < right);
    if (order !== 0) return order;
  }
  return one.length - other.length;
}

function sorted(list: ArrayLike<unknown>): unknown[] {
  return Array.from(list, (item) => ({ item, key: sortKey(item) }))
    .sort((one, other) => byKey(one.key, other.key))
    .map(({ item }) => item);
}

/** Pairs the items off. Closeness is not transitive, so an item may have to give up its partner for another. */
function sameInAnyOrder(actual: ArrayLike<unknown>, expected: ArrayLike<unknown>, same: Same): boolean {
  if (actual.length !== expected.length) return false;
  // An answer's list may hold far more than it seems to, through shared parts.
  const heaviest = 1000 + 100 * weightOf(expected);
  if (weightOf(actual, heaviest) > heaviest) return false;
  const [left, right] = [sorted(actual), sorted(expected)];
  if (sameInOrder(left, right, same)) return true;
  const partners = new Map<number, number>();
  const unpaired: number[] = [];
  // Sorting has put most partners side by side, which leaves few to look for.
  let [item, slot] = [0, 0];
  while (item < left.length && slot < right.length) {
    if (same(left[item], right[slot])) partners.set(slot++, item++);
    else if (byKey(sortKey(left[item]), sortKey(right[slot])) < 0) unpaired.push(item++);
    else slot++;
  }
  while (item < left.length) unpaired.push(item++);
  const place = (item: number, tried: Set<number>): boolean => {
    const free = right.findIndex((other, slot) => !partners.has(slot) && same(left[item], other));
    const slot =
      free >= 0
        ? free
        : right.findIndex(
            (other, taken) =>
              !tried.has(taken) && same(left[item], other) && place(partners.get(taken) as number, tried.add(taken)),
          );
    if (slot >= 0) partners.set(slot, item);
    return slot >= 0;
  };
  return unpaired.every((item) => place(item, new Set()));
}

function samePrimitive(actual: unknown, expected: unknown, compare: Comparison): boolean {
  if (Number.isNaN(actual) && Number.isNaN(expected)) return true;
  if ((compare.ignoreWhitespace || compare.ignoreCase) && typeof actual === "string" && typeof expected === "string") {
    const [one, other] = [actual, expected].map((text) =>
      inOneCase(compare.ignoreWhitespace ? wordsOf(text).join(" ") : text, compare),
    );
    return one === other;
  }
  if (compare.tolerance !== undefined && typeof actual === "number" && typeof expected === "number") {
    return isClose(actual, expected, compare.tolerance);
  }
  // biome-ignore lint/suspicious/noDoubleEquals: this is the equality that the puzzle asked for
  return compare.loose === true && typeof actual !== "function" && actual == expected;
}

/** Structural equality across realms. Only the outermost list may be out of order. */
function sameValue(actual: unknown, expected: unknown, compare: Comparison, isOutermost: boolean): boolean {
  if (actual === expected) return true;
  if (!isObject(expected) || !isObject(actual)) {
    return !isObject(expected) && !isObject(actual) && samePrimitive(actual, expected, compare);
  }
  const same: Same = (left, right) => sameValue(left, right, compare, false);
  if (isList(expected) && isList(actual)) {
    if (!compare.loose && kindOf(actual) !== kindOf(expected)) return false;
    return (compare.ignoreOrder && isOutermost ? sameInAnyOrder : sameInOrder)(actual, expected, same);
  }
  if (kindOf(actual) !== kindOf(expected)) return false;
  if (isSet(expected) || isMap(expected)) return sameInAnyOrder([...(actual as Set<unknown>)], [...expected], same);
  if (isDate(expected)) return Number(actual) === Number(expected);
  if (/^(RegExp|Number|String|Boolean|BigInt)$/.test(kindOf(expected))) return String(actual) === String(expected);
  const keys = Object.keys(expected);
  return (
    keys.length === Object.keys(actual).length &&
    keys.every((key) => Object.hasOwn(actual, key) && same(Reflect.get(actual, key), Reflect.get(expected, key)))
  );
}

const NUMERAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const BOOLEAN_NUMERALS: Record<string, string> = { true: "1", false: "0" };

function sameWord(actual: string, expected: string, compare: Comparison): boolean {
  if (actual === expected) return true;
  if (compare.truthy)
    return /^(0|false|NaN|null|undefined|)$/.test(actual) === /^(0|false|NaN|null|undefined|)$/.test(expected);
  if (compare.loose && (BOOLEAN_NUMERALS[actual] === expected || BOOLEAN_NUMERALS[expected] === actual)) return true;
  if (compare.tolerance === undefined || !NUMERAL.test(actual) || !NUMERAL.test(expected)) return false;
  return isClose(Number(actual), Number(expected), compare.tolerance);
}

function sameText(given: string, wanted: string, compare: Comparison): boolean {
  const [actual, expected] = [inOneCase(given, compare), inOneCase(wanted, compare)];
  if (actual === expected) return true;
  const word: Same = (left, right) => sameWord(left as string, right as string, compare);
  const sameItems = compare.ignoreOrder ? sameInAnyOrder : sameInOrder;
  if (compare.ignoreWhitespace) return sameItems(wordsOf(actual), wordsOf(expected), word);
  const isWordwise = compare.truthy || compare.loose || compare.tolerance !== undefined;
  if (!isWordwise && !compare.ignoreOrder) return false;
  const line: Same = (left, right) =>
    left === right ||
    (isWordwise === true && sameInOrder((left as string).split(" "), (right as string).split(" "), word));
  return actual.endsWith("\n") === expected.endsWith("\n") && sameItems(actual.split("\n"), expected.split("\n"), line);
}

/** Whether a function's result, or a program's output, is right under the site's and the puzzle's rules. */
export function matches(
  actual: unknown,
  expected: unknown,
  { io, site, compare, challenge }: Pick<Terms, "io" | "site" | "compare" | "challenge">,
): boolean {
  if (actual === expected) return true;
  const { tidyOutput, hasConventions, isQuineExact } = SITES[site];
  if (challenge === "decision") return truthOf(actual, typeof expected === "string") === decisionOf(expected);
  if (challenge === "quine" && (isQuineExact || hasConventions)) return io === "stdin" && actual === `${expected}\n`;
  if (challenge === "ascii-art" && hasConventions && isSameShape(actual, expected)) {
    const [drawn, wanted] = [actual, expected].map(pictureOf);
    if (drawn !== undefined && wanted !== undefined) return sameText(drawn, wanted, compare);
  }
  if (io === "function" || typeof actual !== "string" || typeof expected !== "string")
    return compare.truthy ? !actual === !expected : sameValue(actual, expected, compare, true);
  return sameText(tidyOutput(actual), tidyOutput(expected), compare);
}
