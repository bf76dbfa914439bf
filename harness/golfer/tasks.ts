import type { Form } from "../core/conventions/convention.ts";
import type { Findings } from "./search/lane.ts";
import type { Lineage } from "./search/lineage.ts";
import type { Allowance, Budget } from "./search/schedule.ts";
import type { Counterexample } from "./testing/screen.ts";

// Plain data, so that a search can run in another process.

/** Runs the start on every `stride`th case from `first`, to see that it can be run, and how fast. */
export interface RehearsalTask {
  type: "rehearse";
  first: number;
  stride: number;
  allowance: Allowance;
}

export interface RehearsalReply {
  /** The first few cases on which the start went wrong. */
  failed: number[];
  msPerCase: number;
}

export interface Plan {
  starts: Lineage[];
  pins: string[][];
  safeOnly: boolean;
  isComplete: boolean;
  /** The pool is a few examples, and says little about other inputs. */
  hasOnlyExamples?: boolean;
}

export interface RoundTask {
  type: "round";
  plan: Plan;
  budget: Budget;
  /** The trials that this search has not been told of. */
  trials: Counterexample[];
  /** Programs that an audit has rejected. */
  rejected: string[];
  /** The best programs of the last round. */
  leaders: Lineage[];
}

/** Tries a program of the form `own` in other forms. */
export interface ScoutTask {
  type: "scout";
  lineage: Lineage;
  own: Form;
  forms: Form[];
  trials: Counterexample[];
  until: number;
}

export interface Scouted {
  form: Form;
  lineage: Lineage;
}

export interface RoundReply extends Findings {
  counterexamples: Counterexample[];
}
