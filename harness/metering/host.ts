import type { Input } from "../core/case.ts";
import type { Hooks } from "./instrument.ts";

/** What a run gives when it throws, overruns, or does something that only a real process can show. */
export const FAILED = Symbol("failed");

export interface Loaded {
  /** Forgets what earlier runs left behind. */
  reset(): void;
  /** The function's result or the program's output, or `FAILED`. The seed is for `Math.random`, in a random challenge. */
  run(input: Input, seed?: number): unknown;
  /** What a function was last called with, and the same as it left it. */
  lastCall?: { given: unknown[]; left: unknown[] };
}

/** Runs candidates cheaply, all in one realm. The result of a search is checked again by the real judge. */
export interface Host {
  /** Compiles instrumented code; undefined if the engine refuses it. */
  load(source: string, hooks: Hooks): Loaded | undefined;
  /** Starts a new realm if a candidate has changed a built-in. */
  repair(): void;
  /** Whether a program may end with an error after printing the right output. */
  toleratesErrors: boolean;
  /** Else programs. */
  readonly runsFunctions: boolean;
}
