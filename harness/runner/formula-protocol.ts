import type { SolverSetup } from "../golfer/formula/solver.ts";

export interface FormulaRequest {
  /** With the first request only. */
  setup?: SolverSetup | undefined;
  /** The best of all processes. */
  best: string | undefined;
  ms: number;
}

export interface FormulaReply {
  best: string | undefined;
  isFinished: boolean;
}
