import type { Form } from "../core/conventions/convention.ts";
import type { PuzzleResult } from "../judge/check.ts";
import type { Failure } from "../judge/verdict.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";

export type WatchEvent =
  /** The quick verdict on a save. `previousBytes` is the size at the last save that passed, else at the last save. */
  | {
      type: "examples";
      puzzle: Puzzle;
      build: Build;
      count: number;
      failure: Failure | undefined;
      form: Form;
      previousBytes: number | undefined;
    }
  | { type: "checked"; result: PuzzleResult }
  | { type: "best"; puzzle: Puzzle; build: Build }
  | { type: "withdrawn"; puzzle: Puzzle; code: string }
  | { type: "note"; message: string }
  | { type: "problem"; message: string };
