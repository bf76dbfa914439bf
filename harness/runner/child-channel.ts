import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { deserialize } from "node:v8";
import { UserError } from "../core/error.ts";
import { CHANNEL_FD, HEADER_BYTES, messageFrame, READY } from "./frames.ts";
import type { Stopped } from "./outcome.ts";
import { startProcess } from "./processes.ts";
import { nodeCommand } from "./stack.ts";
import { Watchdog } from "./watchdog.ts";

/** Time to start the child and hand it a request, before its first heartbeat. */
const STARTUP_GRACE_MS = 10_000;

const CLOSED = "closed";

export interface RequestOptions {
  /** The longest wait between two heartbeats. */
  timeMs: number;
  memoryMb: number;
}

export type Response<Reply> =
  | { reply: Reply }
  | { stopped: Stopped; index: number /** The error that ended it, if one did. */; thrown?: string | undefined };

export function childScript(name: string): string {
  // Tests load this file from source, one folder below `harness` as `dist` is; the children are always the built ones.
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}

/** Splits a byte stream into frames, copying each message once however many chunks it came in. */
function readFrames(socket: Socket, onBeat: (index: number) => void, onMessage: (message: unknown) => void): void {
  let chunks: Buffer[] = [];
  let buffered = 0;
  let needed = HEADER_BYTES;
  socket.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    buffered += chunk.length;
    if (buffered < needed) return;
    const bytes = Buffer.concat(chunks);
    let at = 0;
    for (needed = HEADER_BYTES; bytes.length - at >= needed; needed = HEADER_BYTES) {
      const header = bytes.readInt32LE(at);
      needed += Math.max(header, 0);
      if (bytes.length - at < needed) break;
      if (header < 0) onBeat(~header);
      else onMessage(deserialize(bytes.subarray(at + HEADER_BYTES, at + needed)));
      at += needed;
    }
    chunks = [bytes.subarray(at)];
    buffered = bytes.length - at;
  });
}

const uncaughtIn = (stderr: string): string | undefined => /^\w*Error\b.{0,300}/m.exec(stderr)?.[0];

function cannotStart(name: string, stderr: string, ending: string): UserError {
  const cause = uncaughtIn(stderr) ?? (stderr.trim().split("\n", 1)[0] || ending);
  return new UserError(`the ${name} process cannot start on Node ${process.versions.node}: ${cause.slice(0, 300)}`);
}

interface Exchange {
  onBeat(index: number): void;
  onMessage(message: unknown): void;
  onEnd(stderr: string, ending: string): void;
}

export interface ChannelOptions {
  flags: string[];
  cwd?: string | undefined;
  stackMb?: number | undefined;
}

/** A long-lived child that answers one request at a time, and is started again after it was stopped. */
export class ChildChannel {
  private readonly name: string;
  private readonly options: ChannelOptions;
  private child: ChildProcess | undefined;
  /** The child has loaded its program, so whatever ends it now is the doing of what it was asked to run. */
  private isReady = false;
  private exchange: Exchange | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(name: "sandbox" | "oracle" | "hunter" | "search" | "formula", options: ChannelOptions) {
    this.name = name;
    this.options = options;
  }

  /** False when the next request will meet a new process, which remembers nothing. */
  get isRunning(): boolean {
    return this.child !== undefined;
  }

  /** Starts the process ahead of the first request. */
  start(): ChildProcess {
    if (this.child) return this.child;
    const { flags, cwd } = this.options;
    const [program = "", ...args] = nodeCommand([process.execPath, ...flags], childScript(this.name), this.options);
    const child = startProcess(program, args, ["ignore", "ignore", "pipe", "pipe"], cwd);
    this.isReady = false;
    const socket = child.stdio[CHANNEL_FD] as Socket;
    const current = (): Exchange | undefined => (this.child === child ? this.exchange : undefined);
    let stderr = "";
    const end = (ending: string): void => {
      const exchange = current();
      if (this.child === child) this.child = undefined;
      exchange?.onEnd(stderr, ending);
    };
    child.stderr?.on("data", (chunk: Buffer) => {
      stderr = (stderr + chunk.toString()).slice(-8192);
    });
    child.on("error", (error) => end(error.message));
    child.on("close", (status, signal) => end(signal ? `killed by ${signal}` : `exited with status ${status}`));
    socket.on("error", () => {});
    readFrames(
      socket,
      (index) => {
        if (this.child === child) this.isReady = true;
        if (index !== READY) current()?.onBeat(index);
      },
      (message) => current()?.onMessage(message),
    );
    this.child = child;
    return child;
  }

  /** `makeRequest` is called when the request's turn comes, so that it can see whether the process is new. */
  request<Reply>(makeRequest: () => unknown, options: RequestOptions): Promise<Response<Reply>> {
    const response = this.queue.then(() => this.send<Reply>(makeRequest(), options));
    this.queue = response.catch(() => {});
    return response;
  }

  private send<Reply>(request: unknown, options: RequestOptions): Promise<Response<Reply>> {
    if (this.isClosed)
      return Promise.resolve({ stopped: { kind: "stopped", reason: "crash", detail: CLOSED }, index: 0 });
    const frame = messageFrame(request);
    const child = this.start();
    const watchdog = new Watchdog(child, options);
    watchdog.restartClock(STARTUP_GRACE_MS);
    return new Promise((resolve, reject) => {
      let index = 0;
      const finish = (response: Response<Reply>): void => {
        watchdog.stop();
        this.exchange = undefined;
        resolve(response);
      };
      this.exchange = {
        onBeat(started) {
          if (watchdog.reason) return;
          index = started;
          watchdog.restartClock();
        },
        onMessage(reply) {
          if (!watchdog.reason) finish({ reply: reply as Reply });
        },
        onEnd: (stderr, ending) => {
          if (!this.isReady && ending !== CLOSED) reject(cannotStart(this.name, stderr, watchdog.reason ?? ending));
          finish({ stopped: watchdog.explain(stderr, ending), index, thrown: uncaughtIn(stderr) });
        },
      };
      (child.stdio[CHANNEL_FD] as Socket).write(frame);
    });
  }

  /** Ends the process, and with it any request under way. The next request starts a new one. */
  restart(): void {
    const { child, exchange } = this;
    this.child = undefined;
    child?.kill("SIGKILL");
    exchange?.onEnd("", CLOSED);
  }

  close(): void {
    this.isClosed = true;
    this.restart();
  }
}
