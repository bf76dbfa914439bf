import { LEVEL, operatorLevel } from "../../syntax/precedence.ts";

export interface Operator {
  text: string;
  level: number;
  apply(left: number, right: number): number;
  isSymmetric?: boolean;
}

/** How tightly each operand must bind to go without parentheses. `**` groups from the right, and takes no `-a` on its left. */
export function operandLevels({ text, level }: Operator): [left: number, right: number] {
  return text === "**" ? [LEVEL.update, level] : [level, level + 1];
}

function remainder(left: number, right: number): number {
  // The integer instruction is several times faster than the general one.
  return left > 0 && right > 0 && (left | 0) === left && (right | 0) === right
    ? (left | 0) % (right | 0)
    : left % right;
}

function operator(text: string, apply: Operator["apply"], isSymmetric: boolean = false): Operator {
  return { text, level: operatorLevel(text), apply, isSymmetric };
}

/** Booleans are held as 0 and 1; the tests catch the places where that matters. */
export const BINARY: Operator[] = [
  operator("+", (left, right) => left + right),
  operator("-", (left, right) => left - right),
  operator("*", (left, right) => left * right),
  operator("/", (left, right) => left / right),
  operator("%", remainder),
  operator("&", (left, right) => left & right, true),
  operator("|", (left, right) => left | right, true),
  operator("^", (left, right) => left ^ right, true),
  operator("<", (left, right) => Number(left < right)),
  operator(">", (left, right) => Number(left > right)),
  operator(">>", (left, right) => left >> right),
  operator("<<", (left, right) => left << right),
  operator("==", (left, right) => Number(left === right), true),
  operator("&&", (left, right) => left && right),
  operator("||", (left, right) => left || right),
];

/** Longer than the others and seldom needed, so only for a search that has time to spare. */
export const RARE_COMPARISONS: Operator[] = [
  operator("<=", (left, right) => Number(left <= right)),
  operator("!=", (left, right) => Number(left !== right), true),
];

/** Engines round powers differently, so any but an exact one counts as NaN. */
export const POWER = operator("**", (left, right) => {
  const isWhole = Number.isInteger(left) && Number.isInteger(right) && right >= 0;
  const power = isWhole ? left ** right : Number.NaN;
  return Number.isSafeInteger(power) ? power : Number.NaN;
});

export function binary(text: string): Operator {
  return BINARY.find((other) => other.text === text) as Operator;
}

export const UNARY: Operator[] = [
  { text: "-", level: LEVEL.unary, apply: (value) => -value },
  { text: "~", level: LEVEL.unary, apply: (value) => ~value },
  { text: "!", level: LEVEL.unary, apply: (value) => Number(!value) },
];
