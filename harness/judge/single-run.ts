import type { Acceptance } from "../core/accept.ts";
import type { Case, Input } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import { inputKey } from "../core/values.ts";
import type { Answer } from "../runner/oracle-protocol.ts";
import { missingReference, type Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import { Contender } from "./contender.ts";
import { Expectations } from "./expectations.ts";
import { exampleCases } from "./listed.ts";
import { Oracle } from "./oracle.ts";
import { asSyntaxFailure, type Failure, failureOf, refusalOf, resultOf } from "./verdict.ts";

export interface SingleRun {
  puzzle: Puzzle;
  build: Build;
  form: Form;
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

/** The form is the one that fits the examples best, and this input too where there are none. */
async function findForm(contender: Contender, puzzle: Puzzle, oracle: Oracle, own: Case[]): Promise<void> {
  if ((puzzle.terms.conventions?.length ?? 0) < 2) return;
  // An example that the reference disagrees with is for `golf check` to report.
  const examples = await exampleCases(puzzle, oracle).catch(() => []);
  const cases = examples.length > 0 ? examples : own;
  await contender.settle(
    (judge) => judge.judgeBulk(cases),
    () => cases,
  );
}

/** Runs one build on one input, beside the reference. */
export async function runOnce(puzzle: Puzzle, build: Build, input: Input): Promise<SingleRun> {
  const { terms } = puzzle;
  const oracle = await Oracle.open(puzzle);
  const contender = new Contender(oracle, build.code, { isHurried: true });
  try {
    const answer = await expectedFor(puzzle, oracle, input);
    const given: Case = { input, expected: "value" in answer ? answer.value : undefined, origin: { kind: "saved" } };
    await findForm(contender, puzzle, oracle, "value" in answer ? [given] : []);
    const expectations = new Expectations(oracle, contender.form, build.code);
    await expectations.prepare([given]);
    const tested = "value" in answer ? expectations.caseFor(given) : given;
    const expected = "value" in answer ? { value: tested.expected } : answer;
    const { outcome, log } = await contender.runner.trace(tested.input);
    const actual = resultOf(outcome);
    // With nothing to compare, only a clean run is accepted.
    let accepted: Acceptance = !("error" in outcome && outcome.error);
    if (actual && "value" in expected) {
      accepted = (await oracle.accept([{ input, actual: actual.value, expected: expected.value }]))[0] ?? false;
    }
    const failure =
      refusalOf(terms, build.code) ?? asSyntaxFailure(failureOf(terms, tested, outcome, accepted), build.code);
    return { puzzle, build, form: contender.form, input, expected, actual, log, failure };
  } finally {
    contender.close();
    oracle.close();
  }
}
