import { UserError } from "../core/error.ts";
import { listFolder, readText } from "./files.ts";
import { isGenerated } from "./generated.ts";
import { suggestion } from "./nearest.ts";
import type { PuzzlePlace } from "./puzzle.ts";

const MAX_CODE_BYTES = 2 ** 20;

/** Code that can be judged: a file in golfed/, or the reference as a general minifier leaves it. */
export interface Build {
  name: string;
  kind: "authored" | "generated" | "baseline";
  code: string;
}

/** The bytes that count: a file's text without its one final line ending. */
export function codeOf(text: string): string {
  return text.replace(/\n$/, "");
}

export function variantPath(puzzle: PuzzlePlace, name: string): string {
  return `golfed/${puzzle.name}/${name}.js`;
}

export function variantNames(puzzle: PuzzlePlace): string[] {
  return listFolder(puzzle.root, `golfed/${puzzle.name}`, "file")
    .filter((file) => file.endsWith(".js"))
    .map((file) => file.slice(0, -".js".length));
}

function readVariant(puzzle: PuzzlePlace, name: string): Build {
  const code = codeOf(readText(puzzle.root, variantPath(puzzle, name), MAX_CODE_BYTES));
  return { name, kind: isGenerated(puzzle, name, code) ? "generated" : "authored", code };
}

export function loadVariants(puzzle: PuzzlePlace): Build[] {
  return variantNames(puzzle).map((name) => readVariant(puzzle, name));
}

export function loadVariant(puzzle: PuzzlePlace, typed: string): Build {
  const names = variantNames(puzzle);
  const name = names.includes(typed) ? typed : typed.replace(/^.*[\\/]|\.js$/g, "");
  if (!names.includes(name)) {
    throw new UserError(`golfed/${puzzle.name}: no variant "${typed}"${suggestion(name, names)}`);
  }
  return readVariant(puzzle, name);
}

/** With no name, the shortest, whether or not it passes. */
export function loadVariantOrShortest(puzzle: PuzzlePlace, typed: string | undefined): Build {
  if (typed !== undefined) return loadVariant(puzzle, typed);
  const [shortest] = loadVariants(puzzle).sort(
    (left, right) => Buffer.byteLength(left.code) - Buffer.byteLength(right.code),
  );
  if (!shortest) throw new UserError(`golfed/${puzzle.name}: no variants yet`);
  return shortest;
}
