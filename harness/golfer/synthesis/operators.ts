import { LEVEL, operatorLevel } from "../../syntax/precedence.ts";

export interface Operator {
  text: string;
  level: number;
  apply(left: number, right: number): number;
  isSymmetric?: boolean;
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

export const UNARY: Operator[] = [
  { text: "-", level: LEVEL.unary, apply: (value) => -value },
  { text: "~", level: LEVEL.unary, apply: (value) => ~value },
  { text: "!", level: LEVEL.unary, apply: (value) => Number(!value) },
];
