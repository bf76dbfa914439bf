import { readFileSync } from "node:fs";
import type { Case, Input } from "../core/case.ts";
import { showValue } from "../core/text.ts";
import { decodeValue } from "../core/values.ts";
import { BuildJudge } from "../judge/build-judge.ts";
import { Oracle } from "../judge/oracle.ts";
import { Runner } from "../runner/runner.ts";
import { loadPuzzle } from "../workspace/puzzle.ts";

/** The first input of a file on which the code is wrong, as text. No command has seen these inputs. */
export async function wrongHiddenInput(
  root: string,
  name: string,
  code: string,
  path: string,
): Promise<string | undefined> {
  const puzzle = loadPuzzle(root, name);
  const inputs = decodeValue(JSON.parse(readFileSync(path, "utf8"))) as Input[];
  const oracle = await Oracle.open(puzzle);
  const runner = new Runner(puzzle.terms, code);
  try {
    const cases = (await oracle.answer(inputs)).map((answer, index): Case => {
      if ("error" in answer) throw new Error(`${path}: the reference rejects input ${index + 1}: ${answer.error}`);
      return { input: inputs[index] as Input, expected: answer.value, origin: { kind: "saved" } };
    });
    const failure = await new BuildJudge(oracle, runner).judgeBulk(cases);
    return failure && showValue(failure.failed?.input, 200);
  } finally {
    runner.close();
    oracle.close();
  }
}
