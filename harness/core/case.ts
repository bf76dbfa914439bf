/** An argument list, or the text of standard input. */
export type Input = unknown[] | string;

/** Enough to draw a generated input again, and to shrink it. */
export interface Draw {
  seed: number;
  index: number;
}

export type Origin = { kind: "example"; name: string } | { kind: "saved" } | { kind: "generated"; draw: Draw };

export interface Case {
  input: Input;
  expected: unknown;
  origin: Origin;
}
