import type { Acceptance } from "../core/accept.ts";
import type { Case, Input } from "../core/case.ts";
import { inputKey } from "../core/values.ts";
import type { Answer } from "../runner/oracle-protocol.ts";
import { Runner } from "../runner/runner.ts";
import { missingReference, type Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import { exampleCases } from "./listed.ts";
import { Oracle } from "./oracle.ts";
import { asSyntaxFailure, type Failure, failureOf, refusalOf, resultOf } from "./verdict.ts";

export interface SingleRun {
  puzzle: Puzzle;
  build: Build;
  input: Input;
  /** From the reference, else from a listed example. The error says why neither gives one. */
  expected: Answer;
  actual: { value: unknown } | undefined;
  /** What a function logged, or a program wrote to standard error. */
  log: string;
  failure: Failure | undefined;
}

async function expectedFor(puzzle: Puzzle, oracle: Oracle, input: Input): Promise<Answer> {
  if (puzzle.reference) {
    const answer = (await oracle.answer([input]))[0] as Answer;
    return "error" in answer ? { error: `the reference rejects this input: ${answer.error}` } : answer;
  }
  const listed = (await exampleCases(puzzle, oracle)).find((example) => inputKey(example.input) === inputKey(input));
  return listed ? { value: listed.expected } : { error: `${missingReference(puzzle)}, and no example has this input` };
}

/** Runs one build on one input, beside the reference. */
export async function runOnce(puzzle: Puzzle, build: Build, input: Input): Promise<SingleRun> {
  const { terms } = puzzle;
  const oracle = await Oracle.open(puzzle);
  const runner = new Runner(terms, build.code);
  try {
    const [expected, { outcome, log }] = await Promise.all([expectedFor(puzzle, oracle, input), runner.trace(input)]);
    const actual = resultOf(outcome);
    const tested: Case = {
      input,
      expected: "value" in expected ? expected.value : undefined,
      origin: { kind: "saved" },
    };
    // With nothing to compare, only a clean run is accepted.
    let accepted: Acceptance = outcome.kind !== "exited" || !outcome.error;
    if (actual && "value" in expected) {
      accepted = (await oracle.accept([{ input, actual: actual.value, expected: expected.value }]))[0] ?? false;
    }
    const failure =
      refusalOf(terms, build.code) ?? asSyntaxFailure(failureOf(terms, tested, outcome, accepted), build.code);
    return { puzzle, build, input, expected, actual, log, failure };
  } finally {
    runner.close();
    oracle.close();
  }
}
