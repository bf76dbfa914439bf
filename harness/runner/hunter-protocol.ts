import type { Input, Recipe } from "../core/case.ts";
import type { FormedCode } from "../core/conventions/convention.ts";
import type { Terms, UserModule } from "../core/terms.ts";
import type { Assumption } from "../hunt/assumptions.ts";
import type { Finds } from "../hunt/finds.ts";
import type { Gap } from "../hunt/gaps.ts";

export interface HuntRequest {
  terms: Terms;
  generator: UserModule | undefined;
  checker: UserModule | undefined;
  /** The answer that says what is right, and one to tell apart from it. */
  base: FormedCode;
  answer: FormedCode | undefined;
  listed: Input[];
  /** What earlier hunts found. */
  known: Recipe[];
  seed: number;
  work: number;
  mostMs: number;
  endsWhenStale: boolean;
  flips: boolean;
}

export interface HuntReport extends Finds {
  /** Distinct inputs that were run. */
  inputs: number;
  /** What an ordinary input costs, in the units of `work`. */
  workPerInput: number;
  /** Some run called `Math.random`. */
  usesChance: boolean;
  /** Of the base, when there is no answer. */
  gaps: Gap[];
  /** Of the answer. */
  assumptions: Assumption[];
}

export type HuntReply = HuntReport | { problem: string };
