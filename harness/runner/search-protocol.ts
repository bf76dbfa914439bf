import type { Form } from "../core/conventions/convention.ts";
import type { Score } from "../core/size.ts";
import type { Terms, UserModule } from "../core/terms.ts";
import type { RehearsalTask, RoundTask, ScoutTask } from "../golfer/tasks.ts";
import type { PoolCase } from "../golfer/testing/tester.ts";

/** What a search process needs before any task. */
export interface SearchSetup {
  terms: Terms;
  checker?: UserModule | undefined;
  start: string;
  form: Form;
  score: Score;
  seed: number;
}

export interface SearchRequest {
  setup?: SearchSetup | undefined;
  /** How much of the stack a candidate may use. */
  stackShare: number;
  /** Cases to add to the pool. */
  cases: PoolCase[];
  task: RehearsalTask | RoundTask | ScoutTask;
}
