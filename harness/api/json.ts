import { abridged } from "../core/abridge.ts";
import { typedCall } from "../core/conventions/call.ts";
import { namesOf } from "../core/conventions/form.ts";
import { byteCount, charCount } from "../core/size.ts";
import type { Terms } from "../core/terms.ts";
import { showValue } from "../core/text.ts";
import { encodeValue } from "../core/values.ts";
import { lastOf, stepsOfLineage } from "../golfer/search/lineage.ts";
import { isProof, limitationNotes, type PuzzleResult } from "../judge/check.ts";
import { exitStatusOf, type WorkspaceResult } from "../judge/check-workspace.ts";
import { describeFailure } from "../judge/headline.ts";
import { unsavedNotes } from "../judge/remember.ts";
import { type Standing, standingsOf } from "../judge/standings.ts";
import type { Failure } from "../judge/verdict.ts";
import type { MinifyRun } from "./minify.ts";
import type { CheckFailure, CheckReport, CheckResult, MinifyReport } from "./public.d.ts";

const MAX_VALUE_LENGTH = 10_000;

/** A wrong result can be huge or circular; then a description stands in for it. */
function jsonValue(value: unknown): unknown {
  const shown = showValue(value, MAX_VALUE_LENGTH);
  return shown.length > MAX_VALUE_LENGTH || !abridged(value).isWhole || /empty items>/.test(shown)
    ? { $shown: shown }
    : encodeValue(value);
}

function failureJson(failure: Failure, terms: Terms): CheckFailure {
  const { failed, after, actual, error, form } = failure;
  return {
    message: describeFailure(failure, terms),
    ...(failed && {
      source: failed.origin.kind,
      input: encodeValue(failed.input),
      expected: jsonValue(failed.expected),
    }),
    ...(failed && form?.length && typedCall(form, failed.input)),
    ...(after && { after: after.map(({ input }) => encodeValue(input)) }),
    ...(actual && { actual: jsonValue(actual.value) }),
    ...(error && { error: error.message }),
    ...(error?.offset !== undefined && { offset: error.offset }),
  };
}

/** What `check` gives and `--json` prints. `golf bytes` brings standings that have runtimes. */
export function checkJson(
  workspace: WorkspaceResult,
  standingsFor: (result: PuzzleResult) => Standing[] = standingsOf,
): CheckReport {
  const { seed, engine, broken, checked } = workspace;
  const results = checked.flatMap((result) => {
    const { puzzle, tested } = result;
    return standingsFor(result).map((standing): CheckResult => {
      const { build, failure, form, saving: _saving, limitations: _limitations, ...figures } = standing;
      return {
        puzzle: puzzle.name,
        variant: build.name,
        kind: build.kind,
        ok: !failure,
        verdict: failure?.kind ?? "pass",
        ...figures,
        tested,
        conventions: namesOf(form),
        proof: isProof(result, standing),
        failure: failure ? failureJson(failure, puzzle.terms) : null,
      };
    });
  });
  const notes = checked.flatMap((result) =>
    [...result.notes, ...limitationNotes(result), ...unsavedNotes(result)].map((message) => ({
      puzzle: result.puzzle.name,
      message,
    })),
  );
  return { ok: exitStatusOf(workspace) === 0, seed, ...(engine && { engine }), results, notes, broken };
}

export function minifyJson({ puzzle, seed, result }: MinifyRun): MinifyReport {
  const { from, starts, tested, assumptions, restraint = null, notes, candidates, searchMs, lineage } = result;
  const { code } = lastOf(lineage);
  const unreached = (result.gaps ?? []).map(({ text, isDispensable }) => ({ code: text, kept: !isDispensable }));
  const sizes = { bytes: byteCount(code), chars: charCount(code) };
  const figures = { tested, unreached, assumptions, restraint, notes, candidates, searchMs, seed };
  const stats = result.accounts.map((account) => ({ ...account, ms: Math.round(account.ms) }));
  return {
    puzzle: puzzle.name,
    from,
    code,
    ...sizes,
    conventions: namesOf(result.form),
    starts,
    ...figures,
    steps: stepsOfLineage(lineage),
    stats,
  };
}
