import type { Input } from "./case.ts";

/** The right output where an answer lists terms. It is no bare list, so that `ignoreOrder` cannot reach it. */
export interface Listing {
  terms: unknown[];
}

/** A sequence's one argument is a number, a BigInt, or the text of standard input. */
export const indexIn = (input: Input): number => Number(typeof input === "string" ? input : input[0]);

/** An index, of the same type as another. */
export function indexLike(model: unknown, index: number): unknown {
  return typeof model === "string" ? `${index}\n` : typeof model === "bigint" ? BigInt(index) : index;
}

export function inputAt(model: Input, index: number): Input {
  return typeof model === "string" ? `${index}\n` : [indexLike(model[0], index)];
}
