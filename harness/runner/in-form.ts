import { type Form, UNFIT } from "../core/conventions/convention.ts";
import { channelOf, read } from "../core/conventions/form.ts";
import type { Outcome } from "./outcome.ts";

/** What an answer left in its channel, if it got that far. */
export function resultIn(outcome: Outcome, form: Form): { value: unknown } | undefined {
  if (outcome.kind === "returned") return { value: outcome.value };
  if (outcome.kind !== "exited") return undefined;
  return { value: channelOf(form) === "ending" ? outcome.status !== 0 : outcome.stdout };
}

/** An outcome as it would be had the answer the reference's signature. */
export function readOutcome(outcome: Outcome, form: Form): Outcome {
  const result = form.length > 0 && resultIn(outcome, form);
  if (!result) return outcome;
  const error = "error" in outcome && channelOf(form) !== "ending" ? outcome.error : undefined;
  const value = read(form, result.value);
  return value === UNFIT ? { kind: "unfit", value: result.value, error } : { kind: "returned", value, error };
}
