import type { SiteName } from "../../core/sites/index.ts";
import type { Io } from "../../core/sites/site.ts";
import type { Comparison } from "../../core/terms.ts";
import type { Config } from "../../workspace/config.ts";
import type { Example } from "../../workspace/examples.ts";

export const INPUT_READINGS = ["args", "list", "text"] as const;
export const OUTPUT_READINGS = ["value", "text"] as const;
export const SPLITS = ["first", "last", "ends"] as const;

export type LineRange = [first: number, last: number];

/** What the user has settled with flags. */
export interface ImportOptions {
  io?: Io | undefined;
  lines?: LineRange[] | undefined;
  arrow?: string | undefined;
  split?: (typeof SPLITS)[number] | undefined;
  inputs?: (typeof INPUT_READINGS)[number] | undefined;
  outputs?: (typeof OUTPUT_READINGS)[number] | undefined;
  verbatim?: boolean | undefined;
}

export interface Imported {
  io: Io;
  /** Those for `stdin` are named as their files will be. */
  examples: Example[];
  /** What the source was taken for. */
  source: string;
  /** Guesses made and text left out, each with the flag that changes it. */
  notes: string[];
  site?: SiteName | undefined;
  title?: string | undefined;
  url?: string | undefined;
  compare?: Comparison | undefined;
  limits?: Config["limits"] | undefined;
}

/** One case as it stands on a page. */
export interface Row {
  line: number;
  input: string;
  output: string;
}

/** The source cannot be read, or not in one way only. The caller adds the source's name. */
export class ImportError extends Error {}
