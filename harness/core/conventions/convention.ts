import type { Io } from "../sites/site.ts";
import type { Challenge, Channel } from "../terms.ts";

/** What `read` gives for a result that is not of the convention's shape. */
export const UNFIT = Symbol("unfit");

/** A convention, and the choice that it leaves: which arguments, what order. Plain data. */
export interface Use {
  name: string;
  option: unknown;
}

/** How an answer takes its input and gives its output. With no uses, it has the reference's signature. */
export type Form = readonly Use[];

export interface FormedCode {
  code: string;
  form: Form;
}

/** Some cases, as an answer would meet them under the conventions chosen so far. */
export interface Known {
  form: Form;
  io: Io;
  channel: Channel;
  /** Argument lists. Standard input is one argument. */
  inputs: unknown[][];
  outputs: unknown[];
  /** For a sequence whose terms can be listed: its first index, and the only indexes with a known term, if not all are. */
  sequence?: { first: number; listed?: number[] | undefined; isListable: boolean } | undefined;
}

/** A whole puzzle, which a test checks with both answers. */
export interface ConventionExample {
  reference: string;
  inputs: unknown[];
  right: string;
  nearMiss: string;
  config?: object;
}

/** One way that a site allows, beside the reference's own. It stands between the judge and the answer. */
export interface Convention<Option = unknown> {
  name: string;
  /** The only kind of challenge that allows it. */
  challenge?: Challenge;
  /** It means nothing for a program. */
  isForFunctions?: boolean;
  /** It runs the answer as this, whatever the puzzle's own is. */
  io?: Io;
  /** The ways in which it could apply to these cases, the likeliest first. */
  options(known: Known): Option[];
  /** Whether code could be using it, to judge by its text. */
  isPossibleIn?(code: string): boolean;
  give?(args: unknown[], option: Option): unknown[];
  channel?(option: Option): Channel;
  /** A right output as the answer would give it, and back again. */
  write?(output: unknown, option: Option): unknown;
  read?(result: unknown, option: Option): unknown;
  /** For a choice that only the answer's own results can settle. */
  learn?(results: unknown[], outputs: unknown[]): Option | undefined;
  /** False where the results would be the same had the answer never heard of it. */
  isShownBy?(results: unknown[], inputs: unknown[][], option: Option): boolean;
  /** A clause for a post, such as "prints the result". */
  says(option: Option): string;
  examples: ConventionExample[];
}

export const isEndless = (channel: Channel): boolean => typeof channel === "string" && channel.startsWith("endless");
export const isPrinting = (channel: Channel): boolean =>
  channel === "printed" || channel.toString().startsWith("endless-printed");

export const mayPrint = (code: string): boolean => /console|stdout|require|import/.test(code);

/** The number of arguments, if every case has the same. */
export function arityOf({ inputs }: Known): number | undefined {
  const [arity, ...others] = new Set(inputs.map(({ length }) => length));
  return others.length === 0 ? arity : undefined;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

export const ordinal = (index: number): string => ORDINALS[index] ?? `${index + 1}th`;

export const listed = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);
