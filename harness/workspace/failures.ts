import * as v from "valibot";
import type { Input } from "../core/case.ts";
import { messageOf, UserError } from "../core/error.ts";
import { decodeValue, encodeValue, inputKey } from "../core/values.ts";
import { kindOf, replaceFile } from "./files.ts";
import { readJson } from "./json.ts";
import type { Puzzle } from "./puzzle.ts";

export const failuresPath = (puzzle: Puzzle): string => `cases/${puzzle.name}/failures.json`;

/** Inputs only: the reference says afresh what is right, so that correcting it leaves nothing stale. */
export function readFailures(puzzle: Puzzle): Input[] {
  const path = failuresPath(puzzle);
  if (!kindOf(puzzle.root, path)) return [];
  const input = puzzle.terms.io === "stdin" ? v.string() : v.array(v.unknown());
  const entries = readJson(puzzle.root, path, v.array(v.object({ input })));
  try {
    return entries.map((entry) => decodeValue(entry.input) as Input);
  } catch (error) {
    throw new UserError(`${path}: ${messageOf(error)}`);
  }
}

/** Appends a run of inputs, in order, unless the file already holds that run. */
export function saveFailure(puzzle: Puzzle, inputs: Input[]): void {
  const saved = readFailures(puzzle);
  const keys = saved.map(inputKey);
  const added = inputs.map(inputKey);
  if (keys.some((_, start) => added.every((key, offset) => keys[start + offset] === key))) return;
  const lines = [...saved, ...inputs].map((input) => `  ${JSON.stringify({ input: encodeValue(input) })}`);
  replaceFile(puzzle.root, failuresPath(puzzle), `[\n${lines.join(",\n")}\n]\n`);
}
