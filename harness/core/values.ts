import type { Input } from "./case.ts";
import { isDate, isMap, isSet, isTypedArray, kindOf } from "./kinds.ts";

// JSON has no form for some values, so files hold each as an object with one `$` key.
const DECODERS: Record<string, (payload: never) => unknown> = {
  $bigint: (digits: string) => BigInt(digits),
  $number: (text: string) => Number(text),
  $undefined: () => undefined,
  $date: (time: number) => new Date(time),
  $set: (items: unknown[]) => new Set(items.map(decodeValue)),
  $map: (entries: unknown[]) => new Map(entries.map(decodeValue) as [unknown, unknown][]),
  $typed: ([kind, items]: [string, unknown[]]) => typedArray(kind, items.map(decodeValue)),
  $object: (entries: unknown[]) => Object.fromEntries(entries.map(decodeValue) as [string, unknown][]),
};

function typedArray(kind: string, items: unknown[]): unknown {
  if (!/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(kind)) throw new Error(`"${kind}" is no kind of typed array`);
  return (Reflect.get(globalThis, kind) as { from(items: unknown[]): unknown }).from(items);
}

function tagOf(object: object): string | undefined {
  const [key, ...others] = Object.keys(object);
  return key !== undefined && others.length === 0 && Object.hasOwn(DECODERS, key) ? key : undefined;
}

function mapValues(object: object, change: (value: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

export function encodeValue(value: unknown): unknown {
  if (value === undefined) return { $undefined: true };
  if (typeof value === "bigint") return { $bigint: String(value) };
  if (Object.is(value, -0)) return { $number: "-0" };
  if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return Array.from(value, encodeValue);
  if (isDate(value)) return { $date: value.getTime() };
  if (isSet(value)) return { $set: Array.from(value, encodeValue) };
  if (isMap(value)) return { $map: Array.from(value, encodeValue) };
  if (isTypedArray(value)) return { $typed: [kindOf(value), Array.from(value, encodeValue)] };
  return tagOf(value) ? { $object: Object.entries(value).map(encodeValue) } : mapValues(value, encodeValue);
}

export function decodeValue(json: unknown): unknown {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(decodeValue);
  const tag = tagOf(json);
  return tag ? DECODERS[tag]?.(Object.values(json)[0] as never) : mapValues(json, decodeValue);
}

/** Text that is the same exactly for equal inputs. */
export function inputKey(input: Input): string {
  return typeof input === "string" ? input : JSON.stringify(encodeValue(input));
}
