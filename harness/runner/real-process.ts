import { stripVTControlCharacters } from "node:util";
import type { Limits } from "../core/sites/site.ts";
import type { Channel } from "../core/terms.ts";
import { type Engine, OWN_NODE } from "./engine.ts";
import { runJob } from "./file-process.ts";
import { ANSWER_FILE, type CodeError, offsetInTrace, type Trace } from "./outcome.ts";
import { TermCounter } from "./term-counter.ts";

export interface ProcessOptions {
  engine?: Engine | undefined;
  signal?: AbortSignal | undefined;
  channel?: Channel | undefined;
}

/** The uncaught error in what Node wrote to standard error: a source line, a caret, then the error and its stack. */
function uncaughtNodeError(stderr: string, code: string): CodeError | undefined {
  if (!/^Node\.js v\d+/m.test(stderr)) return undefined;
  const report = stderr.slice(stderr.search(/^\s*\^+\s*$/m) + 1).replace(/^\s*\^*\s*/, "");
  const message = /^\w*Error\b.*/m.exec(report)?.[0] ?? `Uncaught ${report.split("\n", 1)[0]}`;
  return { message: message.slice(0, 500), offset: offsetInTrace(report, code) };
}

/** Bun, Deno and older Nodes each lay out their report differently, but name the error on a line. */
function uncaughtError(stderr: string, code: string): CodeError | undefined {
  const report = stripVTControlCharacters(stderr);
  const message = /^(?:error: (?:Uncaught (?:\(in promise\) )?)?|(?=\w*Error\b))(.*)/m.exec(report)?.[1];
  return message === undefined ? undefined : { message: message.slice(0, 500), offset: offsetInTrace(report, code) };
}

/** Runs a program as a judge does: from a file, in a process of its own. */
export async function traceInRealProcess(
  code: string,
  stdin: string,
  limits: Limits,
  { engine = OWN_NODE, signal, channel }: ProcessOptions = {},
): Promise<Trace> {
  const command = engine.commandFor(ANSWER_FILE, limits);
  const counter = TermCounter.of(channel, stdin);
  const { stdout, stderr, ending } = await runJob({
    command,
    code,
    stdin: counter ? "" : stdin,
    counter,
    limits,
    signal,
    startupMs: engine.startupMs,
  });
  if (typeof ending !== "number") return { outcome: ending, log: stderr, groups: [] };
  const findError = engine === OWN_NODE ? uncaughtNodeError : uncaughtError;
  const error = ending === 0 ? undefined : findError(stderr, code);
  // Node's report of an uncaught error starts with the file's path, and the outcome holds the error already.
  const log = error ? stderr.split(/^.*:\d+\n.*\n\s*\^/m, 1).join("") : stderr;
  return { outcome: { kind: "exited", stdout, status: ending, error }, log, groups: [] };
}
