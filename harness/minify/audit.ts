import type { Case } from "../core/case.ts";
import { BuildJudge } from "../judge/build-judge.ts";
import { asSyntaxFailure } from "../judge/check.ts";
import type { Oracle } from "../judge/oracle.ts";
import { type Failure, refusalOf } from "../judge/verdict.ts";
import { createRunner } from "../runner/runner.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Inputs } from "./inputs.ts";

const FIRST_CALLS = 12;
const FIRST_CHUNK = 4;
/** For code that needs a process for each case. */
const MOST_IN_PROCESSES = 28;

export interface Audit {
  failure?: Failure | undefined;
  /** How many of the other cases there was time for. */
  judged: number;
}

/** Judges the exact code as `golf check` does: on the listed cases, then on `others` until a time. It saves nothing. */
export async function audit(
  puzzle: Puzzle,
  oracle: Oracle,
  code: string,
  { examples, saved }: Pick<Inputs, "examples" | "saved">,
  others: Case[],
  until: number,
): Promise<Audit> {
  const refusal = refusalOf(puzzle.terms, code);
  if (refusal) return { failure: refusal, judged: 0 };
  const runner = createRunner(puzzle.terms, code);
  try {
    const judge = new BuildJudge(puzzle, oracle, runner);
    const alone = puzzle.terms.io === "function" ? [...examples, ...saved, ...others.slice(0, FIRST_CALLS)] : examples;
    let judged = Math.min(FIRST_CHUNK, others.length);
    let failure =
      (await judge.judgeEach(alone)) ?? (await judge.judgeBulk([...saved, ...examples, ...others.slice(0, judged)]));
    const most = (): number => Math.min(others.length, judge.fellBack ? MOST_IN_PROCESSES : others.length);
    while (!failure && judged < most() && Date.now() < until) {
      const chunk = others.slice(judged, Math.min(judged * 2, judged + 500, most()));
      failure = await judge.judgeBulk(chunk);
      judged += chunk.length;
    }
    return { failure: asSyntaxFailure(failure, code), judged };
  } finally {
    runner.close();
  }
}
