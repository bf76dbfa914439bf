import type { Case } from "../core/case.ts";
import { describeForm } from "../core/conventions/form.ts";
import { UserError } from "../core/error.ts";
import { freshSeed } from "../core/random.ts";
import { SITES } from "../core/sites/index.ts";
import { byteCount, SIZE_BY } from "../core/size.ts";
import { checkPuzzle } from "../judge/check.ts";
import { type Standing, standingsOf } from "../judge/standings.ts";
import { describeSize, puzzleLines } from "../report/check.ts";
import { coloursFor } from "../report/colours.ts";
import { ATO, TIO } from "../report/permalink.ts";
import { pasteWarning, renderPost } from "../report/post.ts";
import { standingBests } from "../workspace/bests.ts";
import { kindOf, readText } from "../workspace/files.ts";
import { loadPuzzle, type Puzzle } from "../workspace/puzzle.ts";
import { type Build, loadVariant, loadVariants, variantPath } from "../workspace/variants.ts";
import { copyToClipboard } from "./clipboard.ts";
import { linkTo } from "./link.ts";
import type { SamplingOptions } from "./options.ts";
import { printCode, printExactly, warn } from "./output.ts";
import { Progress } from "./progress.ts";

interface AnswerOptions extends SamplingOptions {
  raw?: boolean;
  post?: boolean;
  copy?: boolean;
  tio?: boolean;
  link: boolean;
  score: "bytes" | "chars";
}

function readExplanation(puzzle: Puzzle, { name }: Build): string | undefined {
  const path = variantPath(puzzle, name).replace(/js$/, "md");
  return kindOf(puzzle.root, path) === "file" ? readText(puzzle.root, path) : undefined;
}

async function postFor(
  puzzle: Puzzle,
  { build, form }: Standing,
  examples: Case[],
  seed: number,
  { link, tio }: AnswerOptions,
): Promise<string> {
  const post = renderPost({
    language: SITES[puzzle.terms.site].language,
    code: build.code,
    conventions: describeForm(form),
    earlierScores: standingBests(puzzle).map(({ code }) => byteCount(code)),
    link: link ? await linkTo(tio ? TIO : ATO, puzzle, { code: build.code, form }, examples, seed) : undefined,
    explanation: readExplanation(puzzle, build),
  });
  return `${post}\n`;
}

/** A shorter variant that fails, or a shorter best that was edited away, would otherwise go unnoticed. */
function mentionShorter(puzzle: Puzzle, standings: Standing[], chosen: Standing, score: AnswerOptions["score"]): void {
  const size = SIZE_BY[score];
  const failing = standings.find((standing) => standing.failure && standing[score] < chosen[score]);
  if (failing) warn(`${failing.build.name} is shorter but fails, so this is ${chosen.build.name}`);
  const best = standingBests(puzzle).find(({ code }) => size(code) < chosen[score]);
  if (!best || standings.some(({ build }) => build.code === best.code)) return;
  warn(`a best of ${size(best.code)} ${score} is remembered; "golf best ${puzzle.name} --list" shows it`);
}

export async function answer(name: string, variant: string | undefined, options: AnswerOptions): Promise<void> {
  const { runs, seed = freshSeed(), score } = options;
  const puzzle = loadPuzzle(process.cwd(), name);
  const builds = variant === undefined ? loadVariants(puzzle) : [loadVariant(puzzle, variant)];
  if (builds.length === 0) throw new UserError(`golfed/${puzzle.name}: no variants yet`);
  const progress = new Progress();
  const onProgress = (generated: number): void =>
    progress.update(`${puzzle.name}: ${generated} of ${runs} generated inputs`);
  onProgress(0);
  const result = await checkPuzzle(puzzle, builds, { runs, seed, onProgress }).finally(() => progress.clear());
  const standings = standingsOf(result);
  const [chosen] = standings.filter(({ failure }) => !failure).sort((left, right) => left[score] - right[score]);
  if (!chosen) {
    process.stderr.write(`${puzzleLines(result, coloursFor(process.stderr)).join("\n")}\n`);
    warn(`refusing to print an answer that fails (seed ${seed})`);
    process.exitCode = 1;
    return;
  }
  for (const warning of chosen.warnings) warn(`warning: ${warning}`);
  for (const note of [...result.notes, ...chosen.limitations]) warn(`note: ${note}`);
  if (variant === undefined) mentionShorter(puzzle, standings, chosen, score);
  const hazard = options.raw && !options.copy ? undefined : pasteWarning(chosen.build.code);
  if (hazard) warn(`warning: ${hazard}`);
  const isPost = !options.raw && (options.post || options.tio || SITES[puzzle.terms.site].takesPosts);
  const text = isPost ? await postFor(puzzle, chosen, result.examples, seed, options) : chosen.build.code;
  if (options.copy && copyToClipboard(text)) return warn(`copied ${chosen.build.name}, ${describeSize(chosen)}`);
  if (options.copy) warn("no clipboard here, so the answer is printed instead");
  if (options.raw) printExactly(text);
  else printCode(text);
}
