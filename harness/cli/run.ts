import type { Input } from "../core/case.ts";
import { UserError } from "../core/error.ts";
import { plural } from "../core/text.ts";
import { exampleCases } from "../judge/listed.ts";
import { Oracle } from "../judge/oracle.ts";
import { runOnce } from "../judge/single-run.ts";
import { coloursFor } from "../report/colours.ts";
import { singleRunReport } from "../report/single-run.ts";
import { typedInput } from "../scaffold/typed-input.ts";
import type { Example } from "../workspace/examples.ts";
import { decodeText, MAX_DATA_BYTES } from "../workspace/files.ts";
import { loadPuzzle, type Puzzle } from "../workspace/puzzle.ts";
import { loadVariantOrShortest } from "../workspace/variants.ts";
import { readSource, sourceName } from "./input.ts";
import { print, warn } from "./output.ts";
import { meansVariant, resembledVariant } from "./variant-word.ts";

interface RunOptions {
  example?: number;
  input?: string;
}

/** An example's input as `golf check` runs it, which tidies a sample file. */
async function checkedInput(puzzle: Puzzle, example: Example): Promise<Input> {
  if (puzzle.terms.io !== "stdin") return example.input;
  const oracle = await Oracle.open(puzzle);
  const [tidied] = await exampleCases({ ...puzzle, examples: [example] }, oracle).finally(() => oracle.close());
  return (tidied ?? example).input;
}

async function chooseInput(puzzle: Puzzle, words: string[], { example, input }: RunOptions): Promise<Input> {
  if (words.length > 0 && (example !== undefined || input !== undefined)) {
    throw new UserError("give the input once: as words, with --example or with --input");
  }
  if (words.length > 0) return typedInput(puzzle, words);
  const isPiped = example === undefined && puzzle.terms.io === "stdin" && process.stdin.isTTY !== true;
  if (input !== undefined || isPiped) {
    const path = input ?? "-";
    const text = decodeText(await readSource(path, MAX_DATA_BYTES), sourceName(path));
    if (input !== undefined || text !== "") {
      return puzzle.terms.io === "stdin" ? text : typedInput(puzzle, text.replace(/\n$/, "").split("\n"));
    }
  }
  const listed = puzzle.examples[(example ?? 1) - 1];
  if (!listed)
    throw new UserError(`cases/${puzzle.name} has ${plural(puzzle.examples.length, "example")}; give an input`);
  return checkedInput(puzzle, listed);
}

export async function run(
  name: string,
  first: string | undefined,
  following: string[],
  options: RunOptions,
): Promise<void> {
  const puzzle = loadPuzzle(process.cwd(), name);
  const hasInputFlag = options.example !== undefined || options.input !== undefined;
  const isInput = first !== undefined && !hasInputFlag && !meansVariant(puzzle, first, following);
  const build = loadVariantOrShortest(puzzle, isInput ? undefined : first);
  const resembled = isInput && resembledVariant(puzzle, first);
  if (resembled) warn(`note: "${first}" names no variant, so it is input; did you mean "${resembled}"?`);
  const words = isInput ? [first, ...following] : following;
  const result = await runOnce(puzzle, build, await chooseInput(puzzle, words, options));
  print(singleRunReport(result, coloursFor(process.stdout)));
  const isRejected = puzzle.reference !== undefined && "error" in result.expected;
  process.exitCode = isRejected ? 2 : result.failure ? 1 : 0;
}
