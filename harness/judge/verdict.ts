import type { Acceptance } from "../core/accept.ts";
import type { Case } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import { SITES } from "../core/sites/index.ts";
import type { Terms } from "../core/terms.ts";
import { showValue } from "../core/text.ts";
import type { CodeError, Outcome, StopReason } from "../runner/outcome.ts";
import { showsFile } from "../runner/quine.ts";
import { syntaxErrorOffset } from "../syntax/parse.ts";

export type FailureKind =
  "wrong" | "not-reusable" | "error" | "syntax" | "exit-status" | "refused" | "forbidden" | "unmodelled" | StopReason;

export interface Failure {
  kind: FailureKind;
  /** Absent when the code was never run. */
  failed?: Case | undefined;
  /** The earlier calls that make a function go wrong, when few enough to name. */
  after?: Case[] | undefined;
  /** All the earlier calls, when no one of them is to blame. */
  history?: Case[] | undefined;
  /** The cases that ruled out the answer's other forms. */
  witnesses?: Case[] | undefined;
  /** The form that it was judged in, where that was looked for. */
  form?: Form | undefined;
  /** Present when the answer gave a result. */
  actual?: { value: unknown } | undefined;
  error?: CodeError | undefined;
  detail?: string | undefined;
}

export const isLimitFailure = ({ kind }: Failure): boolean => ["timeout", "memory", "output", "crash"].includes(kind);

/** The result to compare, if the answer got as far as giving one. */
export function resultOf(outcome: Outcome): { value: unknown } | undefined {
  if (outcome.kind === "returned") return { value: outcome.value };
  return outcome.kind === "exited" ? { value: outcome.stdout } : undefined;
}

/** The failure of code that the site or the challenge would not even run. */
export function refusalOf({ site, forbid, challenge }: Terms, code: string): Failure | undefined {
  const match = forbid?.exec(code);
  if (match)
    return {
      kind: "forbidden",
      error: { message: `${showValue(match[0], 60)} matches ${forbid}`, offset: match.index },
    };
  const detail = challenge === "quine" && code === "" ? "an empty program is no quine" : SITES[site].refuse?.(code);
  return detail === undefined ? undefined : { kind: "refused", detail };
}

/** Engines word a syntax error well but place it badly, so the place comes from our parser. */
export function asSyntaxFailure(failure: Failure | undefined, code: string): Failure | undefined {
  if (failure?.kind !== "error" || !failure.error?.message.startsWith("SyntaxError")) return failure;
  const offset = syntaxErrorOffset(code);
  return offset === undefined ? failure : { kind: "syntax", error: { message: failure.error.message, offset } };
}

function errorFailure(error: CodeError, failed: Case): Failure {
  return { kind: "error", failed, error };
}

export function failureOf(terms: Terms, failed: Case, outcome: Outcome, accepted: Acceptance): Failure | undefined {
  if (outcome.kind === "skipped") return undefined;
  if (outcome.kind === "unmodelled" && outcome.feature) return { kind: "unmodelled", failed, detail: outcome.feature };
  if (outcome.kind === "unmodelled") return { kind: "crash", failed, detail: "it needs a real process" };
  if (outcome.kind === "stopped") return { kind: outcome.reason, failed, detail: outcome.detail };
  if (outcome.kind === "threw") return errorFailure(outcome.error, failed);
  const actual = outcome.kind === "unfit" ? { value: outcome.value } : resultOf(outcome);
  if (terms.challenge === "quine" && showsFile(actual?.value))
    return { kind: "refused", failed, detail: "a quine may not read its own source" };
  if (outcome.kind !== "exited" && outcome.error && accepted !== true) return errorFailure(outcome.error, failed);
  if (outcome.kind === "unfit")
    return { kind: "wrong", failed, actual, detail: "the result does not keep to its convention" };
  if (outcome.kind === "exited" && outcome.status !== 0 && (accepted !== true || SITES[terms.site].failsOnExitStatus)) {
    if (outcome.error) return errorFailure(outcome.error, failed);
    if (accepted === true) return { kind: "exit-status", failed, detail: `exit status ${outcome.status}` };
  }
  const refusal = outcome.kind === "exited" ? SITES[terms.site].refuseOutput?.(outcome.stdout) : undefined;
  if (accepted === true) return refusal ? { kind: "refused", failed, detail: refusal } : undefined;
  return { kind: "wrong", failed, actual, detail: accepted || undefined };
}
