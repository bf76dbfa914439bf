import type { Case, Input } from "../core/case.ts";
import { matches } from "../core/compare.ts";
import type { Terms } from "../core/terms.ts";
import { inputKey } from "../core/values.ts";
import type { Answer } from "../runner/oracle-protocol.ts";
import type { Outcome } from "../runner/outcome.ts";
import { runInRealProcess } from "../runner/real-process.ts";
import { Sandbox } from "../runner/sandbox.ts";
import { missingReference, type Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import { asSyntaxFailure } from "./check.ts";
import { exampleCases } from "./listed.ts";
import { Oracle } from "./oracle.ts";
import { type Failure, failureOf, refusalOf, resultOf } from "./verdict.ts";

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

async function execute(terms: Terms, code: string, input: Input): Promise<{ outcome: Outcome; log: string }> {
  if (typeof input === "string") {
    let log = "";
    const onStderr = (text: string): void => {
      log = text;
    };
    const outcome = await runInRealProcess(code, input, terms.limits, { onStderr });
    // Node's report of an uncaught error starts with the file's path, and the failure shows it better.
    return {
      outcome,
      log: outcome.kind === "exited" && outcome.error ? log.split(/^.*:\d+\n.*\n\s*\^/m, 1).join("") : log,
    };
  }
  const sandbox = new Sandbox(terms, code);
  try {
    return terms.io === "function"
      ? await sandbox.trace(input)
      : { outcome: (await sandbox.run([input]))[0] as Outcome, log: "" };
  } finally {
    sandbox.close();
  }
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
  try {
    const [expected, { outcome, log }] = await Promise.all([
      expectedFor(puzzle, oracle, input),
      execute(terms, build.code, input),
    ]);
    const actual = resultOf(outcome);
    const tested: Case = {
      input,
      expected: "value" in expected ? expected.value : undefined,
      origin: { kind: "saved" },
    };
    // With nothing to compare, only a clean run is accepted.
    let accepted: boolean | string = outcome.kind !== "exited" || !outcome.error;
    if (actual && "value" in expected) {
      const trial = { input, actual: actual.value, expected: expected.value };
      accepted = puzzle.checker
        ? ((await oracle.check([trial]))[0] ?? false)
        : matches(trial.actual, trial.expected, terms);
    }
    const failure =
      refusalOf(terms, build.code) ?? asSyntaxFailure(failureOf(terms, tested, outcome, accepted), build.code);
    return { puzzle, build, input, expected, actual, log, failure };
  } finally {
    oracle.close();
  }
}
