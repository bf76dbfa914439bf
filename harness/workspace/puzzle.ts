import { UserError } from "../core/error.ts";
import { indexIn } from "../core/sequence.ts";
import { SITES } from "../core/sites/index.ts";
import type { Terms } from "../core/terms.ts";
import { challengeTerms } from "./challenge.ts";
import { type Config, readConfig } from "./config.ts";
import { type Example, readExamples } from "./examples.ts";
import { kindOf, listFolder, readText } from "./files.ts";
import { suggestion } from "./nearest.ts";
import { takesNoInput } from "./no-input.ts";

/** While a reference holds this line, the puzzle counts as having none. */
export const PLACEHOLDER = 'throw new Error("Replace this line with a readable solution.");';

/** Where a puzzle's files are, which is known even when they are broken. */
export interface PuzzlePlace {
  root: string;
  name: string;
}

export interface Puzzle extends PuzzlePlace {
  config: Config;
  terms: Terms;
  examples: Example[];
  /** The examples are every legal input. There is then no generator. */
  isComplete: boolean;
  /** Paths from the workspace root, for those that exist. */
  reference?: string | undefined;
  generator?: string | undefined;
  checker?: string | undefined;
}

export function puzzleNames(root: string): string[] {
  return [...new Set([...listFolder(root, "cases", "folder"), ...listFolder(root, "golfed", "folder")])];
}

function findModule(root: string, stem: string): string | undefined {
  return [`${stem}.ts`, `${stem}.js`].find((path) => kindOf(root, path) === "file");
}

/** The reference that `golf new` leaves is no reference until its placeholder is gone. */
function findReference(root: string, name: string): string | undefined {
  const isWritten = (path: string): boolean =>
    !readText(root, path)
      .split("\n")
      .some((line) => line.trim() === PLACEHOLDER);
  return [`reference/${name}.ts`, `reference/${name}.js`].find(
    (path) => kindOf(root, path) === "file" && isWritten(path),
  );
}

/** Why a puzzle has no reference. */
export function missingReference({ root, name }: Puzzle): string {
  const path = findModule(root, `reference/${name}`);
  return path ? `no reference yet (${path} still has its placeholder line)` : `no reference/${name}.ts yet`;
}

function termsOf(config: Config, path: string): Terms {
  const { io, site, compare } = config;
  const defaults = SITES[site].limits;
  const { timeMs = defaults.timeMs, memoryMb = defaults.memoryMb, outputKb = defaults.outputKb } = config.limits;
  // Short of the whole, so that an endless recursion is reported as that, and not as a lack of memory.
  const stackMb = SITES[site].hasLargeStack ? memoryMb * 0.75 : undefined;
  return { io, site, compare, limits: { timeMs, memoryMb, outputKb, stackMb }, ...challengeTerms(config, path) };
}

function requireIndexes({ examples, terms: { firstIndex = 0 } }: Puzzle, path: string): void {
  for (const { input, name } of examples) {
    const isOneValue =
      typeof input === "string" ? input.trim() !== "" : input.length === 1 && typeof input[0] !== "object";
    if (!isOneValue || !Number.isInteger(indexIn(input)))
      throw new UserError(`${path}: "challenge": a sequence takes one whole number, and ${name} does not`);
    if (indexIn(input) < firstIndex)
      throw new UserError(`${path}: "firstIndex" is ${firstIndex}, but ${name} has the index ${indexIn(input)}`);
  }
}

/** Throws unless the puzzle has what its kind of challenge is judged by. */
function requireJudgeable(puzzle: Puzzle, path: string): void {
  const { name, reference, checker, examples, terms, config } = puzzle;
  if (terms.challenge === "sequence") requireIndexes(puzzle, path);
  if (config.complete && examples.length === 0)
    throw new UserError(`${path}: "complete" is set, but cases/${name} lists no examples`);
  if (terms.challenge === "random" && !reference && !checker)
    throw new UserError(
      `${path}: "challenge": a random answer is judged by a reference, and there is ${missingReference(puzzle)}`,
    );
  if (!reference && !examples.some((example) => "output" in example))
    throw new UserError(`${missingReference(puzzle)}, and cases/${name} lists no examples to check against`);
}

function readPuzzle(root: string, name: string): Puzzle {
  const path = `cases/${name}/puzzle.json`;
  const config = readConfig(root, path);
  const terms = termsOf(config, path);
  const noInput = { name: "no input", input: terms.io === "stdin" ? "" : [] };
  // Each variant of a quine is its own right output, which the judge puts in.
  if (terms.challenge === "quine")
    return { root, name, config, terms, examples: [{ ...noInput, output: "" }], isComplete: true };
  const examples = readExamples(root, `cases/${name}`, terms.io);
  const reference = findReference(root, name);
  const generator = findModule(root, `cases/${name}/generate`);
  const hasNoInput =
    (!generator || config.draftGenerator) && takesNoInput(examples, reference && readText(root, reference));
  const isComplete = config.complete ?? hasNoInput;
  const puzzle: Puzzle = {
    root,
    name,
    config: { ...config, draftGenerator: config.draftGenerator && !isComplete },
    terms,
    examples: hasNoInput && examples.length === 0 ? [noInput] : examples,
    isComplete,
    reference,
    generator: isComplete ? undefined : generator,
    checker: findModule(root, `cases/${name}/checker`),
  };
  requireJudgeable(puzzle, path);
  return puzzle;
}

export function requirePuzzleNames(root: string): string[] {
  const names = puzzleNames(root);
  if (names.length === 0)
    throw new UserError(`no puzzles in ${root}: expected cases/<puzzle>/puzzle.json; "golf new" starts one`);
  return names;
}

export function findPuzzle(root: string, typed: string): PuzzlePlace {
  const names = requirePuzzleNames(root);
  // Shell completion offers folders, so `cases/luhn/` means `luhn`.
  const name = typed.replace(/^(\.[\\/])?(cases|golfed)[\\/]|[\\/]$/g, "");
  if (!names.includes(name)) throw new UserError(`unknown puzzle "${typed}"${suggestion(name, names)}`);
  return { root, name };
}

export function loadPuzzle(root: string, typed: string): Puzzle {
  return readPuzzle(root, findPuzzle(root, typed).name);
}

/** The named puzzles, or all of them when none is named. */
export function findPuzzles(root: string, typed: string[]): PuzzlePlace[] {
  const names = typed.length === 0 ? requirePuzzleNames(root) : typed.map((name) => findPuzzle(root, name).name);
  return [...new Set(names)].map((name) => ({ root, name }));
}
