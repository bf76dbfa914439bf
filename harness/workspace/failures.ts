import { createHash } from "node:crypto";
import * as v from "valibot";
import type { Input } from "../core/case.ts";
import { messageOf, UserError } from "../core/error.ts";
import type { UserModule } from "../core/terms.ts";
import { decodeValue, encodeValue, inputKey } from "../core/values.ts";
import { kindOf, replaceFile } from "./files.ts";
import { readJson } from "./json.ts";
import type { Puzzle } from "./puzzle.ts";

export interface SavedFailure {
  input: Input;
  /** The mark of the drafted generator that yielded it, if one did. */
  draft?: string | undefined;
}

export const failuresPath = (puzzle: Puzzle): string => `cases/${puzzle.name}/failures.json`;

/** Changes with the generator's code, and not with its comments. */
export const draftMark = ({ script }: UserModule): string =>
  createHash("sha256").update(script).digest("hex").slice(0, 12);

/** Inputs only: the reference says afresh what is right, so that correcting it leaves nothing stale. */
export function readFailures(puzzle: Puzzle): SavedFailure[] {
  const path = failuresPath(puzzle);
  if (!kindOf(puzzle.root, path)) return [];
  const input = puzzle.terms.io === "stdin" ? v.string() : v.array(v.unknown());
  const entries = readJson(puzzle.root, path, v.array(v.object({ input, draft: v.optional(v.string()) })));
  try {
    return entries.map((entry) => ({ ...entry, input: decodeValue(entry.input) as Input }));
  } catch (error) {
    throw new UserError(`${path}: ${messageOf(error)}`);
  }
}

/** Appends a run of inputs, in order, unless the file already holds that run. */
export function saveFailure(puzzle: Puzzle, inputs: Input[], draftedBy: UserModule | undefined): void {
  const saved = readFailures(puzzle);
  const draft = draftedBy && draftMark(draftedBy);
  const keys = saved.map((entry) =>
    entry.draft === undefined || entry.draft === draft ? inputKey(entry.input) : undefined,
  );
  const added = inputs.map(inputKey);
  if (keys.some((_, start) => added.every((key, offset) => keys[start + offset] === key))) return;
  const entries = [...saved, ...inputs.map((input) => ({ input, draft }))];
  const lines = entries.map((entry) => `  ${JSON.stringify({ ...entry, input: encodeValue(entry.input) })}`);
  replaceFile(puzzle.root, failuresPath(puzzle), `[\n${lines.join(",\n")}\n]\n`);
}
