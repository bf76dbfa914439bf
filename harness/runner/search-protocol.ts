import type { Terms, UserModule } from "../core/terms.ts";
import type { Allowance, Budget } from "../golfer/schedule.ts";
import type { Findings } from "../golfer/search/lane.ts";
import type { Lineage } from "../golfer/search/lineage.ts";
import type { Counterexample } from "../golfer/testing/screen.ts";
import type { PoolCase } from "../golfer/testing/tester.ts";

export type Score = "bytes" | "chars";

/** What a search process needs before any task. */
export interface SearchSetup {
  terms: Terms;
  checker?: UserModule | undefined;
  yardstick: string;
  score: Score;
}

/** Runs the yardstick on every `stride`th case from `first`, to see that it can be run, and how fast. */
export interface RehearsalTask {
  type: "rehearse";
  first: number;
  stride: number;
  allowance: Allowance;
}

export interface RehearsalReply {
  /** The first few cases on which the yardstick went wrong. */
  failed: number[];
  msPerCase: number;
}

export interface Plan {
  starts: Lineage[];
  pins: string[][];
  safeOnly: boolean;
  isComplete: boolean;
  seed: number;
}

export interface RoundTask {
  type: "round";
  plan: Plan;
  budget: Budget;
  /** The trials that this process has not been told of. */
  trials: Counterexample[];
  /** Programs that the real judge has rejected. */
  rejected: string[];
  /** The best programs of the last round. */
  leaders: Lineage[];
}

export interface RoundReply extends Findings {
  counterexamples: Counterexample[];
  candidates: number;
}

export interface SearchRequest {
  setup?: SearchSetup | undefined;
  /** How much of the stack a candidate may use. */
  stackShare: number;
  /** Cases to add to the pool. */
  cases: PoolCase[];
  task: RehearsalTask | RoundTask;
}
