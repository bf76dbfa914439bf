import { closeSync, fstatSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Limits } from "../core/sites/site.ts";
import { ANSWER_FILE, type Stopped } from "./outcome.ts";
import { scratchFolder, startProcess } from "./processes.ts";
import { onFreeCore } from "./slots.ts";
import type { TermCounter } from "./term-counter.ts";
import { Watchdog } from "./watchdog.ts";

export interface Job {
  command: string[];
  /** Written to `ANSWER_FILE` in the folder where the command runs. */
  code: string;
  stdin: string;
  limits: Limits;
  /** Time to start the engine, which is not the answer's doing. */
  startupMs: number;
  /** The time limit holds between outputs, because each ends a case. */
  isBatch?: boolean;
  /** For a program without end, which is stopped once this is full. */
  counter?: TermCounter | undefined;
  signal?: AbortSignal | undefined;
}

export interface Finished {
  stdout: string;
  stderr: string;
  /** The exit status, or why there is none. */
  ending: number | Stopped;
}

async function runInFolder(folder: string, job: Job): Promise<Finished> {
  const {
    command: [program = "", ...args],
    limits,
    signal,
  } = job;
  const path = (name: string): string => join(folder, name);
  writeFileSync(path(ANSWER_FILE), job.code);
  // Keeps a package.json further up from deciding the module type.
  writeFileSync(path("package.json"), "{}");
  writeFileSync(path("stdin"), job.stdin);
  // Files, as on a judge: /dev/stdin opens, and process.exit loses no output.
  const stdio = [openSync(path("stdin"), "r"), openSync(path("stdout"), "a"), openSync(path("stderr"), "a")];
  let [written, wanted] = [0, ""];
  const isFlooding = (): boolean => {
    const [stdout = 0, stderr = 0] = stdio.slice(1).map((fd) => fstatSync(fd).size);
    // Read as single bytes, since a write may end inside a character.
    if (job.counter && stdout > written)
      wanted += job.counter.take(readFileSync(path("stdout")).toString("latin1", written, stdout));
    if (job.counter?.isFull) return true;
    if (job.isBatch && stdout > written) watchdog.restartClock();
    written = stdout;
    return Math.max(stdout, stderr) > limits.outputKb * 1024;
  };
  const child = startProcess(program, args, stdio, folder);
  const kill = (): boolean => child.kill("SIGKILL");
  signal?.addEventListener("abort", kill);
  const watchdog = new Watchdog(child, limits, isFlooding);
  watchdog.restartClock(job.startupMs);
  const [status, cause] = await new Promise<[number | null, string]>((resolve) => {
    child.on("error", (error) => resolve([null, error.message]));
    child.on("exit", (exitStatus, signalName) => resolve([exitStatus, `killed by ${signalName}`]));
  });
  signal?.removeEventListener("abort", kill);
  watchdog.stop();
  const flooded = isFlooding();
  for (const fd of stdio) closeSync(fd);
  if (job.counter?.isFull) return { stdout: Buffer.from(wanted, "latin1").toString(), stderr: "", ending: 0 };
  if (flooded) return { stdout: "", stderr: "", ending: { kind: "stopped", reason: "output" } };
  const stderr = readFileSync(path("stderr"), "utf8").slice(-65_536);
  return { stdout: readFileSync(path("stdout"), "utf8"), stderr, ending: status ?? watchdog.explain(stderr, cause) };
}

/** Runs a command in a folder of its own, under the limits. */
export function runJob(job: Job): Promise<Finished> {
  return onFreeCore(async () => {
    if (job.signal?.aborted)
      return { stdout: "", stderr: "", ending: { kind: "stopped", reason: "crash", detail: "closed" } };
    const folder = scratchFolder();
    try {
      return await runInFolder(folder, job);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
