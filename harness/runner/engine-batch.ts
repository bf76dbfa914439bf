import type { Input } from "../core/case.ts";
import type { Terms } from "../core/terms.ts";
import { decodeValue, encodeValue } from "../core/values.ts";
import { answerScript } from "../syntax/function-answer.ts";
import { childScript } from "./child-channel.ts";
import type { Engine } from "./engine.ts";
import { type EngineRequest, OUTCOME_MARK } from "./engine-protocol.ts";
import { runJob } from "./file-process.ts";
import type { Outcome } from "./outcome.ts";

/** Room for all of a batch's results. The engine's side holds each case to the puzzle's own limit. */
const BATCH_OUTPUT_KB = 128 * 1024;

/** Runs a function, or a code.golf program, on many inputs in one process of another engine. */
export async function runBatchOnEngine(
  engine: Engine,
  { io, limits }: Terms,
  code: string,
  inputs: Input[],
  signal: AbortSignal,
): Promise<Outcome[]> {
  const request: EngineRequest = { io, outputKb: limits.outputKb, inputs: inputs.map(encodeValue) };
  const { stdout, stderr, ending } = await runJob({
    command: engine.commandFor(childScript("engine"), limits),
    code: io === "function" ? answerScript(code) : code,
    stdin: JSON.stringify(request),
    limits: { ...limits, outputKb: Math.max(limits.outputKb, BATCH_OUTPUT_KB) },
    startupMs: engine.startupMs,
    isBatch: true,
    signal,
  });
  // The last piece is not a whole line.
  const outcomes = stdout
    .split("\n")
    .slice(0, -1)
    .filter((line) => line.startsWith(OUTCOME_MARK))
    .map((line) => decodeValue(JSON.parse(line.slice(OUTCOME_MARK.length))) as Outcome);
  if (outcomes.length >= inputs.length) return outcomes.slice(0, inputs.length);
  if (typeof ending !== "number") return [...outcomes, ending];
  const detail = /^\w*Error\b.*|^error: .*/m.exec(stderr)?.[0] ?? `exited with status ${ending}`;
  return [...outcomes, { kind: "stopped", reason: "crash", detail }];
}
