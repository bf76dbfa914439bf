import type { Score } from "../core/size.ts";
import type { Account } from "../golfer/search/ledger.ts";
import type { Limit } from "../golfer/search/schedule.ts";
import type { Gap } from "../hunt/gaps.ts";
import type { Result } from "./results.ts";

export interface MinifyOptions {
  from?: string | undefined;
  limit: Limit;
  seed: number;
  score: Score;
  trustExamples: boolean;
  anyIo: boolean;
  /** Ends the search early; the best confirmed result is still returned. */
  signal: AbortSignal;
  /** There is no size until the search has begun. */
  onProgress(size: number | undefined, secondsLeft: number | undefined): void;
}

/** Why a search was held back. */
export type Restraint = "no-generator" | "draft-generator" | "random" | "unhunted" | "unsearchable" | "quine";

export interface Minified extends Result {
  from: string;
  /** The sizes that the result had to beat. */
  starts: { name: string; size: number }[];
  /** Nothing if the hunt could not follow the start, or the examples are every input. */
  gaps: Gap[] | undefined;
  restraint?: Restraint | undefined;
  /** The size of a shorter program that there was no time to confirm. */
  unconfirmed?: number | undefined;
  notes: string[];
  accounts: Account[];
  candidates: number;
  searchMs: number;
}
