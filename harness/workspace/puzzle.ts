import { UserError } from "../core/error.ts";
import { SITES } from "../core/sites/index.ts";
import type { Terms } from "../core/terms.ts";
import { type Config, readConfig } from "./config.ts";
import { type Example, readExamples } from "./examples.ts";
import { kindOf, listFolder, readText } from "./files.ts";
import { suggestion } from "./nearest.ts";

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

function readPuzzle(root: string, name: string): Puzzle {
  const config = readConfig(root, `cases/${name}/puzzle.json`);
  const { io, site, compare } = config;
  const defaults = SITES[site].limits;
  const { timeMs = defaults.timeMs, memoryMb = defaults.memoryMb, outputKb = defaults.outputKb } = config.limits;
  // Short of the whole, so that an endless recursion is reported as that, and not as a lack of memory.
  const stackMb = SITES[site].hasLargeStack ? memoryMb * 0.75 : undefined;
  const puzzle: Puzzle = {
    root,
    name,
    config,
    terms: { io, site, compare, limits: { timeMs, memoryMb, outputKb, stackMb } },
    examples: readExamples(root, `cases/${name}`, io),
    reference: findReference(root, name),
    generator: findModule(root, `cases/${name}/generate`),
    checker: findModule(root, `cases/${name}/checker`),
  };
  const hasAnswers = puzzle.examples.some((example) => "output" in example);
  if (!puzzle.reference && !hasAnswers) {
    throw new UserError(`${missingReference(puzzle)}, and cases/${name} lists no examples to check against`);
  }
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
