/** An argument list, or the text of standard input. */
export type Input = unknown[] | string;

/** How a generator is asked for a value. */
export interface Manner {
  /** Lengths may reach the stated `maxLength`. Left alone, fast-check stays near ten items. */
  isFullSize: boolean;
  /** With fast-check's own liking for small values and odd strings. */
  isBiased: boolean;
}

/** Enough to draw a generated input again, and to shrink it: what the generator's random source answered. */
export interface Recipe {
  manner: Manner;
  values: (number | bigint)[];
}

export type Origin = { kind: "example"; name: string } | { kind: "saved" } | { kind: "generated"; recipe: Recipe };

export interface Case {
  input: Input;
  expected: unknown;
  origin: Origin;
  /** The puzzle's own case, where this one is made from it for an answer's form. */
  original?: Case | undefined;
  /** For `Math.random`, where a search runs one input many times. */
  seed?: number | undefined;
}
