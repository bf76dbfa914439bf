import type { Input } from "../core/case.ts";
import type { Terms } from "../core/terms.ts";
import { decodeValue, encodeValue } from "../core/values.ts";
import { answerScript } from "../syntax/function-answer.ts";
import { childScript } from "./child-channel.ts";
import type { Engine } from "./engine.ts";
import { type EngineLine, type EngineRequest, OUTCOME_MARK } from "./engine-protocol.ts";
import { runJob } from "./file-process.ts";
import type { Outcome, Trace } from "./outcome.ts";

/** Room for all of a batch's results. The engine's side holds each case to the puzzle's own limit. */
const BATCH_OUTPUT_KB = 128 * 1024;

interface Batch {
  inputs: Input[];
  isEachFirst?: boolean;
  signal?: AbortSignal;
}

/** Runs a function, or a code.golf program, on many inputs in one process, outside our models. */
export async function traceOnEngine(engine: Engine, terms: Terms, code: string, batch: Batch): Promise<Trace[]> {
  const { io, limits, channel, groups } = terms;
  const { inputs, isEachFirst = false, signal } = batch;
  const request: EngineRequest = {
    io,
    channel,
    groups,
    outputKb: limits.outputKb,
    inputs: inputs.map(encodeValue),
    isEachFirst,
  };
  const { stdout, stderr, ending } = await runJob({
    command: engine.commandFor(childScript("engine"), limits),
    code: io === "function" ? answerScript(code) : code,
    stdin: JSON.stringify(request),
    limits: { ...limits, outputKb: Math.max(limits.outputKb, BATCH_OUTPUT_KB) },
    startupMs: engine.startupMs,
    isBatch: true,
    signal,
  });
  const [first = "", ...parts] = stdout.split(`\n${OUTCOME_MARK}`);
  const traces: Trace[] = [];
  let log = first;
  for (const part of parts) {
    const end = part.indexOf("\n");
    if (end < 0) break;
    traces.push({ ...(decodeValue(JSON.parse(part.slice(0, end))) as EngineLine), log });
    log = part.slice(end + 1);
  }
  if (traces.length >= inputs.length) return traces.slice(0, inputs.length);
  const detail = /^\w*Error\b.*|^error: .*/m.exec(stderr)?.[0] ?? `exited with status ${ending}`;
  const outcome: Outcome = typeof ending === "number" ? { kind: "stopped", reason: "crash", detail } : ending;
  return [...traces, { outcome, log, groups: [] }];
}
