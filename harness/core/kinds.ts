// `instanceof` fails on a value from another realm, and its tag does not.

export const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

export const isDate = (value: unknown): value is Date => kindOf(value) === "Date";
export const isSet = (value: unknown): value is Set<unknown> => kindOf(value) === "Set";
export const isMap = (value: unknown): value is Map<unknown, unknown> => kindOf(value) === "Map";
export const isTypedArray = (value: unknown): value is ArrayLike<unknown> =>
  ArrayBuffer.isView(value) && "length" in value;
