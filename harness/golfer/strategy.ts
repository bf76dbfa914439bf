import type { AnyNode } from "acorn";
import type { Random } from "../core/random.ts";
import type { Splice } from "../syntax/splice.ts";
import type { Tree } from "../syntax/tree.ts";

/** What an expression was seen to be, over a sample of the inputs. A sample proves nothing, so edits made on it are `tested`. */
export interface Observation {
  values: unknown[];
  /** Beside each value, those that the companions had at that moment. */
  companions: unknown[][];
  /** As `typeof` names them, with `array` and `null` apart. */
  types: Set<string>;
  /** Only if every value was a number. */
  range: { min: number; max: number; isWhole: boolean } | undefined;
}

/** What a strategy may ask of the search about the code in hand. */
export interface Insight {
  random: Random;
  /** Runs the code and records an expression. `companions` are other expressions that can be read at the same place. */
  observe(node: AnyNode, companions?: string[]): Observation;
  /** Some calls of the whole answer, with their right results. A program has none. */
  calls(): { args: unknown[]; output: unknown }[];
  /** What another strategy proposes for the same code. */
  editsOf(strategy: Strategy): Splice[];
  /** A quick try of some edits together. In a hurry, code that is much slower than this fails at once. */
  mayPass(edits: Splice[], isHurried?: boolean): boolean;
  /** Whether an edit has failed before in the same surroundings. */
  hasFailed(edit: Splice): boolean;
  /** Counts work of the strategy's own, in about the time of one candidate each. */
  spend(steps: number): void;
  isSpent(): boolean;
}

/** Anything that proposes candidates. They need not be shorter, or right: the search measures and tests them. */
export interface Strategy {
  /** The trick, as `--explain` and `--stats` name it. */
  name: string;
  /**
   * `safe` keeps behaviour on every input on which the code does not throw, `tested` only on some inputs, and
   * `blind` has no reason to keep it at all.
   */
  safety: "safe" | "tested" | "blind";
  find(tree: Tree, insight: Insight): Iterable<Splice>;
}

/** A costly strategy that proposes something else each time, to leave a local minimum. */
export interface Escape {
  strategy: Strategy;
  /** Its share of the steps. */
  share: number;
  mostGrowth: number;
  /** It only pays where candidates are cheap to try and the inputs are many. */
  isForSmallCode: boolean;
  /** It could fit a few examples, whatever the rule behind them. */
  fitsAnyExamples?: boolean;
}

/** Every strategy of a search, by its part in it. This is all that the search knows of them. */
export interface Repertoire {
  /** Shorten code and leave its structure plain to see. They go first. */
  tidying: Strategy[];
  /** Choose a structure, and may add many bytes before others take more off. */
  restructuring: Strategy[];
  polishing: Strategy[];
  /** Save a few bytes but hide the shapes that others look for. They go last. */
  entangling: Strategy[];
  moves: Strategy[];
  escapes: Escape[];
  /** Can trade an odd spelling for a plain one. */
  plainer: Strategy[];
  /** Can make code right in another form than its own. */
  adapting: Strategy[];
  /** Nothing can see into a string, so code is taken out of `eval` before the search and put back after it. */
  opening: Strategy;
  finishing: Strategy;
  renaming: Strategy;
}
