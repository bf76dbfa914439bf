import type { Terms } from "../core/terms.ts";
import { clipped, printable } from "../core/text.ts";
import type { Failure, FailureKind } from "./verdict.ts";

export function describeFailure({ kind, detail }: Failure, { limits }: Terms): string {
  const headlines: Record<FailureKind, string> = {
    wrong: "wrong answer",
    "not-reusable": "not reusable: right on a first call, wrong on a later one",
    error: "error",
    syntax: "syntax error",
    "exit-status": "right output, but the site rejects a non-zero exit",
    refused: "refused by the site",
    forbidden: "forbidden by the challenge",
    unmodelled: "cannot be judged here: it uses a part of the site's engine that is not modelled",
    timeout: `timeout: over the time limit of ${limits.timeMs} ms`,
    memory: `over the memory limit of ${limits.memoryMb} MB`,
    output: `over the output limit of ${limits.outputKb} KiB`,
    crash: "crash",
  };
  return headlines[kind] + (detail ? ` (${printable(clipped(detail, 300))})` : "");
}
