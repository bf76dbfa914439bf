import type { Case, Input } from "../core/case.ts";
import { decisionOf } from "../core/decision.ts";
import { UserError } from "../core/error.ts";
import { withoutTrailingWhitespace } from "../core/sites/site.ts";
import { fromDifference, showValue } from "../core/text.ts";
import type { Example } from "../workspace/examples.ts";
import { draftMark, readFailures } from "../workspace/failures.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Oracle } from "./oracle.ts";

/** A text file as a judge would hold it: no spaces at line ends, no blank lines around it, one final newline. */
function tidied(text: string): string {
  const body = withoutTrailingWhitespace(text.replaceAll("\r", "\n")).replace(/^\n+/, "");
  return body === "" ? "" : `${body}\n`;
}

/** The ways to read a text: without stray whitespace first, then as written, in case the whitespace is meant. */
function readings<Value>(value: Value, isFile: boolean): Value[] {
  return isFile && typeof value === "string" ? ([...new Set([tidied(value), value])] as Value[]) : [value];
}

async function confirmExample(puzzle: Puzzle, oracle: Oracle, example: Example): Promise<Case> {
  const isFile = puzzle.terms.io === "stdin";
  const origin = { kind: "example", name: example.name } as const;
  const inputs = "output" in example ? readings(example.input, isFile) : [example.input];
  let complaint = "";
  for (const [index, answer] of (await oracle.answer(inputs)).entries()) {
    const input = inputs[index] as Input;
    if ("error" in answer) {
      complaint = `fails on ${example.name}: ${answer.error}`;
      continue;
    }
    if (!("output" in example)) return { input, expected: answer.value, origin };
    for (const expected of readings(example.output, isFile).reverse()) {
      const [accepted] = await oracle.accept([{ input, actual: answer.value, expected }]);
      if (accepted === true) return { input, expected, origin };
    }
    const [given, listed] = fromDifference(showValue(answer.value), showValue(example.output));
    complaint = `gives ${given} for ${example.name}, which lists ${listed}`;
  }
  throw new UserError(`${puzzle.reference}: the reference ${complaint}`);
}

/** The listed examples as cases. Throws if the reference disagrees with one. */
export async function exampleCases(puzzle: Puzzle, oracle: Oracle): Promise<Case[]> {
  const cases: Case[] = [];
  for (const example of puzzle.examples) {
    if (puzzle.reference) {
      cases.push(await confirmExample(puzzle, oracle, example));
    } else if ("output" in example) {
      const { input, output, name } = example;
      const ended = <Value>(value: Value): Value =>
        puzzle.terms.io === "stdin" ? (`${String(value).trimEnd()}\n`.replace(/^\n$/, "") as Value) : value;
      cases.push({ input: ended(input), expected: ended(output), origin: { kind: "example", name } });
    }
  }
  return cases;
}

/** Outputs such as "even" and "odd" are both truthy, and would let any truthy answer pass. */
export function requireTwoDecisions({ name, terms }: Puzzle, cases: Case[]): void {
  const outputs = new Set(cases.map(({ expected }) => (typeof expected === "string" ? expected.trim() : expected)));
  const [first, second] = outputs;
  if (terms.challenge !== "decision" || outputs.size < 2 || new Set([...outputs].map(decisionOf)).size > 1) return;
  const both = `${showValue(first, 40)} and ${showValue(second, 40)} are both ${decisionOf(first) ? "truthy" : "falsy"}`;
  throw new UserError(
    `cases/${name}/puzzle.json: "challenge": a decision's outputs are true and false, or Yes and No, but ${both}`,
  );
}

/** A draft's inputs may be illegal. Once it is corrected and confirmed, they count only if it knows them as its own. */
async function savedInputs(puzzle: Puzzle, oracle: Oracle): Promise<Input[]> {
  const { generator, isDraft } = oracle.setup;
  const saved = readFailures(puzzle);
  const doubtful = saved.filter(
    ({ draft }) => draft !== undefined && generator && !isDraft && draft !== draftMark(generator),
  );
  const isLegal = doubtful.length > 0 ? await oracle.recognise(doubtful.map(({ input }) => input)) : [];
  return saved.filter((entry) => isLegal[doubtful.indexOf(entry)] ?? true).map(({ input }) => input);
}

/** Saved failures as cases, less those that the reference now rejects. */
export async function savedCases(puzzle: Puzzle, oracle: Oracle): Promise<Case[]> {
  const inputs = await savedInputs(puzzle, oracle);
  if (!puzzle.reference || inputs.length === 0) return [];
  return (await oracle.answer(inputs)).flatMap((answer, index): Case[] =>
    "error" in answer ? [] : [{ input: inputs[index] as Input, expected: answer.value, origin: { kind: "saved" } }],
  );
}
