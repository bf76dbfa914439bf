import { types } from "node:util";
import { SITES } from "./sites/index.ts";
import type { Comparison, Terms } from "./terms.ts";

type Same = (actual: unknown, expected: unknown) => boolean;

const tagOf = (value: unknown): string => Object.prototype.toString.call(value);
const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isList = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || types.isTypedArray(value);

function isClose(actual: number, expected: number, tolerance: number): boolean {
  const allowed = tolerance * Math.max(1, Math.abs(actual), Math.abs(expected));
  return Number.isFinite(allowed) && Math.abs(actual - expected) <= allowed;
}

function sameInOrder(actual: ArrayLike<unknown>, expected: ArrayLike<unknown>, same: Same): boolean {
  if (actual.length !== expected.length) return false;
  for (let index = 0; index < expected.length; index++) if (!same(actual[index], expected[index])) return false;
  return true;
}

/** Pairs the items off. Closeness is not transitive, so an item may have to give up its partner for another. */
function sameInAnyOrder(actual: ArrayLike<unknown>, expected: ArrayLike<unknown>, same: Same): boolean {
  if (actual.length !== expected.length) return false;
  const sorted = (list: ArrayLike<unknown>): unknown[] => Array.from(list).sort();
  const [left, right] = [actual, expected].map((list) =>
    Array.from(list).some(isObject) ? Array.from(list) : sorted(list),
  ) as [unknown[], unknown[]];
  if (sameInOrder(left, right, same)) return true;
  const partners = new Map<number, number>();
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
  return left.every((_, item) => place(item, new Set()));
}

function samePrimitive(actual: unknown, expected: unknown, compare: Comparison): boolean {
  if (Number.isNaN(actual) && Number.isNaN(expected)) return true;
  if (compare.ignoreWhitespace && typeof actual === "string" && typeof expected === "string") {
    return wordsOf(actual).join(" ") === wordsOf(expected).join(" ");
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
    if (!compare.loose && tagOf(actual) !== tagOf(expected)) return false;
    return (compare.ignoreOrder && isOutermost ? sameInAnyOrder : sameInOrder)(actual, expected, same);
  }
  if (tagOf(actual) !== tagOf(expected)) return false;
  if (types.isSet(expected) || types.isMap(expected))
    return sameInAnyOrder([...(actual as Set<unknown>)], [...expected], same);
  if (types.isDate(expected)) return Number(actual) === Number(expected);
  if (types.isRegExp(expected) || types.isBoxedPrimitive(expected)) return String(actual) === String(expected);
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

function sameText(actual: string, expected: string, compare: Comparison): boolean {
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
export function matches(actual: unknown, expected: unknown, { io, site, compare }: Terms): boolean {
  if (actual === expected) return true;
  if (io === "function") return compare.truthy ? !actual === !expected : sameValue(actual, expected, compare, true);
  const { tidyOutput } = SITES[site];
  return sameText(tidyOutput(actual as string), tidyOutput(expected as string), compare);
}
