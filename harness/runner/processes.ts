import { type ChildProcess, execFileSync, type StdioOptions, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

const IS_POSIX = process.platform !== "win32";

const living = new Set<ChildProcess>();
let reaper: ChildProcess | undefined;
let scratch: string | undefined;

/** Node's permission model: it stops file writes and spawning by accident, and is no security boundary. */
export const GUARD_FLAGS = [
  process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission",
  "--allow-fs-read=*",
  "--no-warnings",
];

/** An engine's command may be a wrapper, so what it started must end with it. */
function endGroup(child: ChildProcess): void {
  try {
    if (IS_POSIX && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // Nothing was left of it.
  }
}

function endEverything(): void {
  for (const child of living) endGroup(child);
  reaper?.kill("SIGKILL");
  if (scratch) rmSync(scratch, { recursive: true, force: true });
  [reaper, scratch] = [undefined, undefined];
  process.off("exit", endEverything);
}

function endEverythingAtExit(): void {
  process.off("exit", endEverything).on("exit", endEverything);
}

/** Ends every process and removes the scratch folder now, and waits until the processes are gone. */
export async function endAllProcesses(): Promise<void> {
  const running = [...living, ...(reaper ? [reaper] : [])].filter(
    ({ pid, exitCode, signalCode }) => pid && exitCode === null && !signalCode,
  );
  const exits = running.map((child) => new Promise((resolve) => child.once("exit", resolve).ref()));
  endEverything();
  await Promise.all(exits);
}

/** A child stuck in a loop cannot notice that we were killed outright. This shell does, and ends the last groups it read. */
function tellReaper(isStarting: boolean): void {
  if (!IS_POSIX) return;
  if (!reaper && isStarting) {
    const script = 'while read line; do ids=$line; done; [ -z "$ids" ] || kill -9 $ids';
    reaper = spawn("/bin/sh", ["-c", script], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
    reaper.on("error", () => {}).unref();
    (reaper.stdin as Socket).on("error", () => {}).unref();
  }
  reaper?.stdin?.write(`${[...living].map((child) => (child.pid ? `-${child.pid}` : "")).join(" ")}\n`);
}

/**
 * Starts a process that cannot outlive this one. It has its own process group, so Ctrl-C reaches only us, and a bare
 * environment, so NODE_OPTIONS and the like change no verdict.
 */
export function startProcess(command: string, args: string[], stdio: StdioOptions, cwd?: string): ChildProcess {
  const { PATH, HOME, SystemRoot, TZ } = process.env;
  const child = spawn(command, args, { stdio, cwd, detached: IS_POSIX, env: { PATH, HOME, SystemRoot, TZ } });
  const forget = (): void => {
    endGroup(child);
    living.delete(child);
    tellReaper(false);
  };
  living.add(child.once("exit", forget).once("error", forget));
  tellReaper(true);
  endEverythingAtExit();
  return child;
}

/** A new empty folder, removed at exit at the latest. */
export function scratchFolder(): string {
  endEverythingAtExit();
  scratch ??= mkdtempSync(join(tmpdir(), "golf-"));
  return mkdtempSync(join(scratch, "run-"));
}

/** Resident memory, which unlike the heap cap includes typed arrays. Zero where it cannot be read. */
export function residentMb(child: ChildProcess): number {
  try {
    if (process.platform === "linux") {
      return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
    }
    return IS_POSIX ? Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024 : 0;
  } catch {
    return 0;
  }
}
