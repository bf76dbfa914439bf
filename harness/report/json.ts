import { abridged } from "../core/abridge.ts";
import type { Terms } from "../core/terms.ts";
import { showValue } from "../core/text.ts";
import { encodeValue } from "../core/values.ts";
import { exitStatusOf, type WorkspaceResult } from "../judge/check-workspace.ts";
import type { Failure } from "../judge/verdict.ts";
import { unsavedNotes } from "./check.ts";
import { describeFailure } from "./failure.ts";
import type { Board } from "./leaderboard.ts";

const MAX_VALUE_LENGTH = 10_000;

/** A wrong result can be huge or circular; then a description stands in for it. */
function jsonValue(value: unknown): unknown {
  const shown = showValue(value, MAX_VALUE_LENGTH);
  return shown.length > MAX_VALUE_LENGTH || !abridged(value).isWhole || /empty items>/.test(shown)
    ? { $shown: shown }
    : encodeValue(value);
}

function failureJson(failure: Failure, terms: Terms): object {
  const { failed, after, actual, error } = failure;
  return {
    message: describeFailure(failure, terms),
    ...(failed && {
      source: failed.origin.kind,
      input: encodeValue(failed.input),
      expected: jsonValue(failed.expected),
    }),
    ...(after && { after: after.map(({ input }) => encodeValue(input)) }),
    ...(actual && { actual: jsonValue(actual.value) }),
    ...(error && { error: error.message, offset: error.offset }),
  };
}

export function jsonReport(workspace: WorkspaceResult, boards: Board[]): string {
  const results = boards.flatMap(({ result: { puzzle, tested, domain }, standings }) =>
    standings.map(({ build, failure, saving: _, ...figures }) => ({
      puzzle: puzzle.name,
      variant: build.name,
      kind: build.kind,
      ok: !failure,
      verdict: failure?.kind ?? "pass",
      ...figures,
      tested,
      proof: !failure && domain === "whole" && !puzzle.config.draftGenerator,
      failure: failure ? failureJson(failure, puzzle.terms) : null,
    })),
  );
  const notes = boards.flatMap(({ result }) =>
    [...result.notes, ...unsavedNotes(result)].map((message) => ({ puzzle: result.puzzle.name, message })),
  );
  const { seed, engine, broken } = workspace;
  return JSON.stringify({ ok: exitStatusOf(workspace) === 0, seed, engine, results, notes, broken }, null, 2);
}
