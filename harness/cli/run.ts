import type { Input } from "../core/case.ts";
import { UserError } from "../core/error.ts";
import { plural } from "../core/text.ts";
import { runOnce } from "../judge/single-run.ts";
import { coloursFor } from "../report/colours.ts";
import { singleRunReport } from "../report/single-run.ts";
import { typedInput } from "../scaffold/typed-input.ts";
import { decodeText, MAX_DATA_BYTES } from "../workspace/files.ts";
import { loadPuzzle, type Puzzle } from "../workspace/puzzle.ts";
import { loadVariantOrShortest } from "../workspace/variants.ts";
import { readSource, sourceName } from "./input.ts";
import { print } from "./output.ts";

interface RunOptions {
  example?: number;
  input?: string;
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
  return listed.input;
}

export async function run(
  name: string,
  variant: string | undefined,
  words: string[],
  options: RunOptions,
): Promise<void> {
  const puzzle = loadPuzzle(process.cwd(), name);
  const build = loadVariantOrShortest(puzzle, variant);
  const result = await runOnce(puzzle, build, await chooseInput(puzzle, words, options));
  print(singleRunReport(result, coloursFor(process.stdout)));
  const isRejected = puzzle.reference !== undefined && "error" in result.expected;
  process.exitCode = isRejected ? 2 : result.failure ? 1 : 0;
}
