export interface CodeError {
  message: string;
  /** Where in the code it arose, when the engine says. */
  offset?: number | undefined;
}

export type StopReason = "timeout" | "memory" | "output" | "crash";

export interface Stopped {
  kind: "stopped";
  reason: StopReason;
  detail?: string | undefined;
}

export interface Exited {
  kind: "exited";
  stdout: string;
  status: number;
  error?: CodeError | undefined;
}

/** What came of running an answer on one input. */
export type Outcome =
  /** An answer that prints its result, or decides by throwing, has one even after an error. */
  | { kind: "returned"; value: unknown; error?: CodeError | undefined }
  /** The result is not of the shape that the answer's conventions call for. */
  | { kind: "unfit"; value: unknown; error?: CodeError | undefined }
  | { kind: "threw"; error: CodeError }
  | Exited
  | Stopped
  /** The code did something that only a real process can show, or used a `feature` that only the site has. */
  | { kind: "unmodelled"; feature?: string | undefined }
  /** Not run, or lost because another input of its batch stopped the process. */
  | { kind: "skipped" };

export const isStackOverflow = (error: CodeError | undefined): boolean =>
  /Maximum call stack/.test(error?.message ?? "");

/** One run, with what only a person or a post needs. */
export interface Trace {
  outcome: Outcome;
  /** What a function logged, or a program wrote to standard error. */
  log: string;
  /** If a function is curried, the sizes of all its argument groups but the last. */
  groups: number[];
}

/** The name under which answers run, and by which stack traces point into them. */
export const ANSWER_FILE = "Main.js";

export function offsetInTrace(trace: string, code: string): number | undefined {
  const [, line, column] = /Main\.js:(\d+):(\d+)/.exec(trace) ?? [];
  if (line === undefined) return undefined;
  const breaks = [...code.matchAll(/\r\n?|[\n\u2028\u2029]/g)];
  const previous = breaks[Number(line) - 2];
  return Math.min(code.length, (previous ? previous.index + previous[0].length : 0) + Number(column) - 1);
}

/** Describes whatever was thrown, without trusting it to behave. */
export function describeThrown(thrown: unknown, code: string): CodeError {
  try {
    const { stack } = Object(thrown) as { stack?: unknown };
    const message = String(thrown).slice(0, 500);
    return typeof stack === "string"
      ? { message, offset: offsetInTrace(stack, code) }
      : { message: `Uncaught ${message}` };
  } catch {
    return { message: "Uncaught value that cannot be shown" };
  }
}
