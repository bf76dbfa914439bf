export type Io = "function" | "stdin" | "args";

/** What one case may use. */
export interface Limits {
  timeMs: number;
  memoryMb: number;
  outputKb: number;
  /** Absent where Node has its usual stack. */
  stackMb?: number | undefined;
}

export interface SiteEngine {
  name: string;
  /** The last ECMAScript edition whose syntax it has. */
  edition: number;
  /** Its major version, if it is Node. */
  node?: number;
}

export interface Site {
  /** Absent where the golfer chooses it. */
  engine?: SiteEngine;
  /** The site takes a post in Markdown, and not the bare code. */
  takesPosts?: boolean;
  /** An answer may take its input and give its output in other ways than the reference does. */
  hasConventions?: boolean;
  /** A quine's output is compared as it is. */
  isQuineExact?: boolean;
  /** The language as a post's header names it. */
  language: string;
  ios: readonly Io[];
  /** Removes from a program's output what the site does not compare. */
  tidyOutput(text: string): string;
  failsOnExitStatus: boolean;
  /** The site lets Node's stack grow with the memory limit. */
  hasLargeStack?: boolean;
  /** The submission form may send each newline as two bytes. */
  sendsCrlf: boolean;
  limits: Limits;
  /** Why the site would refuse this code without running it. */
  refuse?(code: string): string | undefined;
  /** Why the site would reject this output even where it is the expected one. */
  refuseOutput?(text: string): string | undefined;
}

export const USUAL_LIMITS: Limits = { timeMs: 2000, memoryMb: 512, outputKb: 16_384 };

function trimmedEnd(text: string): string {
  // Not a regex: `/\s+$/` is quadratic on a long run of spaces.
  let end = text.length;
  while (end > 0 && " \t\n\v\f\r".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Judges trim ASCII whitespace only, so a no-break or full-width space stays. */
export function withoutTrailingWhitespace(text: string): string {
  return trimmedEnd(/[ \t\v\f\r]\n/.test(text) ? text.split("\n").map(trimmedEnd).join("\n") : text);
}
