const NO = /^(0|false|falsy|falsey|no|nan|null|undefined|)$/i;

/** Where a puzzle's outputs are text, words such as `No` and `0` are falsy. */
export function truthOf(value: unknown, isText: boolean): boolean {
  return isText && typeof value === "string" ? !NO.test(value.trim()) : Boolean(value);
}

/** What a right output decides. */
export const decisionOf = (expected: unknown): boolean => truthOf(expected, true);
