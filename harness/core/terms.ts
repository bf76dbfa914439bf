import type { SiteName } from "./sites/index.ts";
import type { Io, Limits } from "./sites/site.ts";

export interface Comparison {
  loose?: boolean | undefined;
  truthy?: boolean | undefined;
  tolerance?: number | undefined;
  ignoreOrder?: boolean | undefined;
  ignoreWhitespace?: boolean | undefined;
  ignoreCase?: boolean | undefined;
}

export const CHALLENGES = ["decision", "sequence", "ascii-art", "quine", "random"] as const;
export type Challenge = (typeof CHALLENGES)[number];

/**
 * Where an answer leaves its result. A number is the position of an argument, and `ending` is whether it threw. An
 * endless answer takes no input: its input is the number of terms after which it is stopped, and a separator ends each.
 */
export type Channel = "returned" | "printed" | "ending" | "endless-yielded" | `endless-printed:${string}` | number;

/** All that is needed to run and judge an answer. Plain data, so it can be sent to a child process. */
export interface Terms {
  io: Io;
  site: SiteName;
  compare: Comparison;
  limits: Limits;
  challenge?: Challenge | undefined;
  firstIndex?: 0 | 1 | undefined;
  /** The names of those that are allowed. */
  conventions?: string[] | undefined;
  forbid?: RegExp | undefined;
  /** These two are for one answer, and `runTerms` sets them. */
  channel?: Channel | undefined;
  /** If a function is curried, the sizes of all its argument groups but the last. Absent until that is known. */
  groups?: number[] | undefined;
}

/** A reference, generator or checker, bundled. */
export interface UserModule {
  path: string;
  /** A script that passes the module's default export to `provide`. */
  script: string;
}
