import { UserError } from "../core/error.ts";
import { freshSeed } from "../core/random.ts";
import { byteCount, charCount } from "../core/size.ts";
import { plural, printable } from "../core/text.ts";
import { lastOf } from "../golfer/search/lineage.ts";
import { type Minified, minifyPuzzle } from "../minify/minify.ts";
import { StartFails } from "../minify/starts.ts";
import { coloursFor } from "../report/colours.ts";
import { describeFailure, failureLines } from "../report/failure.ts";
import { explanationLines, stepsOfLineage, summaryLines } from "../report/minify.ts";
import type { Score } from "../runner/search-protocol.ts";
import { createFile, kindOf } from "../workspace/files.ts";
import { markGenerated } from "../workspace/generated.ts";
import { requirePlainName } from "../workspace/names.ts";
import { loadPuzzle, type Puzzle } from "../workspace/puzzle.ts";
import { variantPath } from "../workspace/variants.ts";
import { onInterrupt } from "./interrupt.ts";
import { print, printExactly, warn } from "./output.ts";
import { Progress } from "./progress.ts";

interface Flags {
  from?: string;
  time: number;
  steps?: number;
  seed?: number;
  score: Score;
  explain?: boolean;
  save?: string;
  trustExamples?: boolean;
  json?: boolean;
}

const tell = (lines: string[]): unknown => process.stderr.write(lines.map((line) => `${line}\n`).join(""));

function asJson(puzzle: Puzzle, code: string, seed: number, result: Minified): string {
  const { from, starts, tested, restraint = null, candidates, searchMs, assumptions, notes } = result;
  const unreached = (result.gaps ?? []).map(({ text, isDispensable }) => ({ code: text, kept: !isDispensable }));
  const sizes = { bytes: byteCount(code), chars: charCount(code) };
  const steps = stepsOfLineage(result.lineage);
  const figures = { tested, unreached, assumptions, restraint, notes, candidates, searchMs, seed };
  return JSON.stringify({ puzzle: puzzle.name, from, code, ...sizes, starts, ...figures, steps }, null, 2);
}

function reportFailingStart(puzzle: Puzzle, { variant, code, failure }: StartFails): void {
  warn(`cannot start from ${variant}, which fails: ${describeFailure(failure, puzzle.terms)}`);
  tell(failureLines(failure, code, puzzle.terms, coloursFor(process.stderr)).map((line) => `  ${line}`));
  process.exitCode = 1;
}

export async function minify(name: string, flags: Flags): Promise<void> {
  const { from, time, steps, seed = freshSeed(), score, save, trustExamples = false } = flags;
  const puzzle = loadPuzzle(process.cwd(), name);
  const savePath = save === undefined ? undefined : variantPath(puzzle, save);
  if (save !== undefined) requirePlainName(save, "variant");
  if (savePath && kindOf(puzzle.root, savePath))
    throw new UserError(`${savePath}: already exists; choose another name, or delete it first`);

  const unit = score === "chars" ? "char" : "byte";
  const interruption = new AbortController();
  onInterrupt(() => interruption.abort());
  const progress = new Progress();
  const onProgress = (size: number | undefined, secondsLeft: number | undefined): void =>
    progress.update(
      `${puzzle.name}: ${size === undefined ? "gathering inputs" : `${plural(size, unit)} so far`}${secondsLeft === undefined ? "" : `, ${Math.ceil(secondsLeft)} s left`}`,
    );
  const limit =
    steps === undefined ? { deadline: performance.timeOrigin + time * 1000, totalMs: time * 1000 } : { steps };
  let result: Minified;
  try {
    result = await minifyPuzzle(puzzle, {
      from,
      limit,
      seed,
      score,
      trustExamples,
      signal: interruption.signal,
      onProgress,
    });
  } catch (error) {
    if (!(error instanceof StartFails)) throw error;
    return reportFailingStart(puzzle, error);
  } finally {
    progress.clear();
  }

  const { code } = lastOf(result.lineage);
  const colours = coloursFor(process.stderr);
  if (flags.explain) tell(explanationLines(result.lineage, unit, colours));
  tell(summaryLines(result, puzzle, unit, seed, colours));
  // Printed before it is saved, so that a failure to save loses nothing.
  if (flags.json) print(asJson(puzzle, code, seed, result));
  else if (process.stdout.isTTY) print(code.split("\n").map(printable).join("\n"));
  else printExactly(code);
  if (save === undefined || !savePath) return;
  createFile(puzzle.root, savePath, `${code}\n`);
  markGenerated(puzzle, save, code);
  tell([`${process.stdout.isTTY ? "" : "\n"}Saved as ${printable(savePath)}`]);
}
