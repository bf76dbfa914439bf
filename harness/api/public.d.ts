// The library's contract. It imports nothing, so that it ships as it is; `index.ts` is checked against it.

export interface Count {
  bytes: number;
  /** Code points. */
  chars: number;
  /** With each newline as two bytes, as some forms send it. */
  crlfBytes: number;
}

/** Counts code as a variant's file is counted: without a BOM or one final line ending, and with CRLF as LF. */
export function count(code: string): Count;

export interface CheckOptions {
  /** The path of the workspace's folder. */
  workspace: string;
  /** By default, all. */
  puzzles?: string[] | undefined;
  /** Generated inputs for each puzzle: 1,000 by default, or 100 with an engine. */
  runs?: number | undefined;
  seed?: number | undefined;
  /** A command that starts another Node, Bun or Deno. */
  engine?: string | undefined;
  /** Abandons the check, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { puzzle: string; generated: number; runs: number }) => void) | undefined;
}

export type Verdict =
  | "pass"
  | "wrong"
  | "not-reusable"
  | "error"
  | "syntax"
  | "exit-status"
  | "refused"
  | "forbidden"
  | "unmodelled"
  | "timeout"
  | "memory"
  | "output"
  | "crash";

/** Values are in the form of `examples.json`. */
export interface CheckFailure {
  message: string;
  source?: "example" | "saved" | "generated";
  input?: unknown;
  /** For a variant with conventions, how it was run: its call, or a program's input. */
  call?: string;
  stdin?: string;
  after?: unknown[];
  expected?: unknown;
  actual?: unknown;
  error?: string;
  offset?: number;
}

export interface CheckResult {
  puzzle: string;
  variant: string;
  kind: "authored" | "generated" | "baseline";
  ok: boolean;
  verdict: Verdict;
  bytes: number;
  chars: number;
  crlfBytes: number | null;
  rank: number | null;
  vsBaseline: number | null;
  vsRecord: number | null;
  runtimeMs: number | null;
  runtimeRatio: number | null;
  edition: number | null;
  warnings: string[];
  hints: string[];
  tested: { examples: number; saved: number; generated: number };
  /** The names of those that it uses, or comes nearest to using. */
  conventions: string[];
  /** It passed every input of a confirmed generator, or of a complete puzzle. */
  proof: boolean;
  failure: CheckFailure | null;
}

export interface CheckReport {
  ok: boolean;
  seed: number;
  engine?: string;
  results: CheckResult[];
  notes: { puzzle: string; message: string }[];
  /** Puzzles that could not be checked. The others are checked all the same. */
  broken: { puzzle: string; message: string }[];
}

/** Gives what `golf check --json` prints. As there, a failing input is saved in the puzzle's `failures.json`. */
export function check(options: CheckOptions): Promise<CheckReport>;

export interface MinifyOptions {
  /** The path of the workspace's folder. */
  workspace: string;
  puzzle: string;
  /** `"reference"` or a variant. By default the shortest that passes, else the reference. */
  from?: string | undefined;
  /** In seconds: 10 by default. */
  time?: number | undefined;
  /** An amount of work in place of `time`. With a seed, the result repeats. */
  steps?: number | undefined;
  seed?: number | undefined;
  score?: "bytes" | "chars" | undefined;
  trustExamples?: boolean | undefined;
  /** The result may use other conventions than its start. */
  anyIo?: boolean | undefined;
  /** Ends the search, which then gives its best result so far. One that is aborted already rejects with its reason. */
  signal?: AbortSignal | undefined;
  /** `size` is null until the search has begun, and `secondsLeft` with `steps`. */
  onProgress?: ((progress: { size: number | null; secondsLeft: number | null }) => void) | undefined;
}

export interface MinifyReport {
  puzzle: string;
  from: string;
  code: string;
  bytes: number;
  chars: number;
  conventions: string[];
  starts: { name: string; size: number }[];
  tested: { total: number; unseen: number; hunted: number; exhausted: boolean; proof: boolean };
  unreached: { code: string; kept: boolean }[];
  assumptions: { kind: "32-bit" | "recursion" | "ascii" | "changed-argument"; text: string }[];
  restraint: "no-generator" | "draft-generator" | "random" | "unhunted" | "unsearchable" | "quine" | null;
  notes: string[];
  candidates: number;
  searchMs: number;
  seed: number;
  steps: { name: string; before: string; after: string; saved: number }[];
  stats: { name: string; ms: number; candidates: number; accepted: number; saved: number }[];
}

/** Gives what `golf minify --json` prints. It saves no variant. */
export function minify(options: MinifyOptions): Promise<MinifyReport>;
