import type { Io } from "../core/sites/site.ts";
import type { Terms } from "../core/terms.ts";
import type { Trace } from "./outcome.ts";

// JSON over standard input and output, which is all that every engine has in common.

export interface EngineRequest extends Pick<Terms, "channel" | "groups"> {
  io: Io;
  outputKb: number;
  /** As `encodeValue` leaves them. */
  inputs: unknown[];
  /** A function is defined again for each input, with its globals gone. */
  isEachFirst: boolean;
}

export type EngineLine = Omit<Trace, "log">;

/** Starts each line that holds an outcome, to tell it from what an answer prints. */
export const OUTCOME_MARK = "\x1eoutcome ";
