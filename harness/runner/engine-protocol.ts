import type { Io } from "../core/sites/site.ts";

// JSON over standard input and output, which is all that every engine has in common.

export interface EngineRequest {
  io: Io;
  outputKb: number;
  /** As `encodeValue` leaves them. */
  inputs: unknown[];
}

/** Starts each line that holds an outcome, to tell it from what an answer prints. */
export const OUTCOME_MARK = "\x1eoutcome ";
