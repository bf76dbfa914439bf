import type { Case } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import type { Terms } from "../core/terms.ts";
import type { BuildJudge } from "../judge/build-judge.ts";
import { Contender } from "../judge/contender.ts";
import { exampleCases } from "../judge/listed.ts";
import { Oracle } from "../judge/oracle.ts";
import { type Failure, refusalOf } from "../judge/verdict.ts";
import type { ChildChannel } from "../runner/child-channel.ts";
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
      if (!puzzle.checker && !puzzle.terms.challenge) oracle.close();
      return new QuickJudge(puzzle, examples, oracle);
    } catch (error) {
      oracle.close();
      throw error;
    }
  }

  /** A pass is by the fast path only; the full check that follows starts each example afresh. */
  async judge(code: string, signal: AbortSignal): Promise<{ failure: Failure | undefined; form: Form }> {
    const { puzzle, examples } = this;
    const contender = new Contender(this.oracle, code, { channel: takeSpare(puzzle.terms), isHurried: true });
    const judgeOne = (judge: BuildJudge): Promise<Failure | undefined> =>
      judge.isReused && puzzle.terms.challenge !== "random" ? judge.judgeInTurn(examples) : judge.judgeBulk(examples);
    signal.addEventListener("abort", contender.close);
    try {
      const failure = refusalOf(puzzle.terms, code) ?? (await contender.settle(judgeOne, () => examples));
      return { failure, form: failure?.form ?? contender.form };
    } finally {
      signal.removeEventListener("abort", contender.close);
      contender.close();
      startSpare(puzzle.terms);
    }
  }

  close(): void {
    this.oracle.close();
  }
}
