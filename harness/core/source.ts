import { isDate, isMap, isSet } from "./kinds.ts";

/** A value as it is typed in JavaScript. */
export function sourceOf(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (Array.isArray(value)) return `[${value.map(sourceOf).join(", ")}]`;
  if (isDate(value)) return `new Date(${value.getTime()})`;
  if (isSet(value) || isMap(value)) return `new ${isSet(value) ? "Set" : "Map"}(${sourceOf([...value])})`;
  const keyOf = (key: string): string => (key === "__proto__" ? '["__proto__"]' : JSON.stringify(key));
  return `{${Object.entries(value)
    .map(([key, item]) => `${keyOf(key)}: ${sourceOf(item)}`)
    .join(", ")}}`;
}
