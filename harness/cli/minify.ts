import { minifyJson } from "../api/json.ts";
import { type MinifyRun, runMinify } from "../api/minify.ts";
import type { MinifyOptions } from "../api/public.d.ts";
import { UserError } from "../core/error.ts";
import type { Score } from "../core/size.ts";
import { plural, printable } from "../core/text.ts";
import { lastOf } from "../golfer/search/lineage.ts";
import { StartFails } from "../minify/starts.ts";
import { coloursFor } from "../report/colours.ts";
import { failureLines } from "../report/failure.ts";
import { explanationLines, statsLines, summaryLines } from "../report/minify.ts";
import { createFile, kindOf } from "../workspace/files.ts";
import { markGenerated } from "../workspace/generated.ts";
import { requirePlainName } from "../workspace/names.ts";
import { loadPuzzle, type Puzzle } from "../workspace/puzzle.ts";
import { variantPath } from "../workspace/variants.ts";
import { onInterrupt } from "./interrupt.ts";
import { print, printExactly, printJson, tell, warn } from "./output.ts";
import { Progress } from "./progress.ts";

interface Flags extends Pick<MinifyOptions, "from" | "time" | "steps" | "seed" | "trustExamples" | "anyIo"> {
  score: Score;
  explain?: boolean;
  stats?: boolean;
  save?: string;
  json?: boolean;
}

/** Nothing if the start fails, which has then been reported. */
async function search(
  puzzle: Puzzle,
  options: Omit<MinifyOptions, "workspace" | "puzzle">,
  unit: string,
): Promise<MinifyRun | undefined> {
  const interruption = new AbortController();
  onInterrupt(() => interruption.abort());
  const progress = new Progress();
  const onProgress: MinifyOptions["onProgress"] = ({ size, secondsLeft }) => {
    const state = size === null ? "gathering inputs" : `${plural(size, unit)} so far`;
    progress.update(`${puzzle.name}: ${state}${secondsLeft === null ? "" : `, ${Math.ceil(secondsLeft)} s left`}`);
  };
  const place = { workspace: puzzle.root, puzzle: puzzle.name };
  try {
    return await runMinify(
      { ...options, ...place, signal: interruption.signal, onProgress },
      performance.timeOrigin,
    ).finally(() => progress.clear());
  } catch (error) {
    if (!(error instanceof StartFails)) throw error;
    warn(error.message);
    tell(failureLines(error.failure, error.code, puzzle.terms, coloursFor(process.stderr)).map((line) => `  ${line}`));
    process.exitCode = 1;
    return undefined;
  }
}

export async function minify(name: string, { explain, stats, save, json, ...options }: Flags): Promise<void> {
  const puzzle = loadPuzzle(process.cwd(), name);
  const savePath = save === undefined ? undefined : variantPath(puzzle, save);
  if (save !== undefined) requirePlainName(save, "variant");
  if (savePath && kindOf(puzzle.root, savePath))
    throw new UserError(`${savePath}: already exists; choose another name, or delete it first`);

  const unit = options.score === "chars" ? "char" : "byte";
  const run = await search(puzzle, options, unit);
  if (!run) return;
  const { result, seed } = run;
  const { code } = lastOf(result.lineage);
  const colours = coloursFor(process.stderr);
  if (explain) tell(explanationLines(result.lineage, unit, colours));
  if (stats) tell(statsLines(result.accounts, unit));
  tell(summaryLines(result, puzzle, unit, seed, colours));
  // Printed before it is saved, so that a failure to save loses nothing.
  if (json) printJson(minifyJson(run));
  else if (process.stdout.isTTY) print(code.split("\n").map(printable).join("\n"));
  else printExactly(code);
  if (save === undefined || !savePath) return;
  createFile(puzzle.root, savePath, `${code}\n`);
  markGenerated(puzzle, save, code);
  tell([`${process.stdout.isTTY ? "" : "\n"}Saved as ${printable(savePath)}`]);
}
