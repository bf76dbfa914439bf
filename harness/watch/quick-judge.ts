import type { Case } from "../core/case.ts";
import type { Terms } from "../core/terms.ts";
import { BuildJudge } from "../judge/build-judge.ts";
import { exampleCases } from "../judge/listed.ts";
import { Oracle } from "../judge/oracle.ts";
import { asSyntaxFailure, type Failure, refusalOf } from "../judge/verdict.ts";
import type { ChildChannel } from "../runner/child-channel.ts";
import { Runner } from "../runner/runner.ts";
import { sandboxChannel } from "../runner/sandbox.ts";
import type { Puzzle } from "../workspace/puzzle.ts";

/** Starting a process is most of the wait after a save, so one is kept ready. */
let spare: { channel: ChildChannel; kind: string } | undefined;

const kindOfChannel = ({ limits }: Terms): string => JSON.stringify(limits);

function takeSpare(terms: Terms): ChildChannel | undefined {
  const taken = spare;
  spare = undefined;
  if (taken?.kind === kindOfChannel(terms)) return taken.channel;
  taken?.channel.close();
  return undefined;
}

function startSpare(terms: Terms): void {
  spare = { channel: sandboxChannel(terms), kind: kindOfChannel(terms) };
  spare.channel.start();
}

/** Judges code on a puzzle's examples, with everything that does not depend on the code done beforehand. */
export class QuickJudge {
  readonly puzzle: Puzzle;
  readonly examples: Case[];
  private readonly oracle: Oracle;

  private constructor(puzzle: Puzzle, examples: Case[], oracle: Oracle) {
    this.puzzle = puzzle;
    this.examples = examples;
    this.oracle = oracle;
  }

  static async open(puzzle: Puzzle): Promise<QuickJudge> {
    const oracle = await Oracle.open(puzzle);
    try {
      const examples = await exampleCases(puzzle, oracle);
      if (!puzzle.checker) oracle.close();
      return new QuickJudge(puzzle, examples, oracle);
    } catch (error) {
      oracle.close();
      throw error;
    }
  }

  /** A pass is by the fast path only; the full check that follows starts each example afresh. */
  async judge(code: string, signal: AbortSignal): Promise<Failure | undefined> {
    const { puzzle, examples } = this;
    const runner = new Runner(puzzle.terms, code, { channel: takeSpare(puzzle.terms) });
    const judge = new BuildJudge(this.oracle, runner);
    signal.addEventListener("abort", runner.close);
    try {
      const failure =
        refusalOf(puzzle.terms, code) ??
        (await (puzzle.terms.io === "function" ? judge.judgeInTurn(examples) : judge.judgeBulk(examples)));
      return asSyntaxFailure(failure, code);
    } finally {
      signal.removeEventListener("abort", runner.close);
      runner.close();
      startSpare(puzzle.terms);
    }
  }

  close(): void {
    this.oracle.close();
  }
}
