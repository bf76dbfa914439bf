import { readSync, writeSync } from "node:fs";
import { deserialize } from "node:v8";
import { CHANNEL_FD, HEADER_BYTES, messageFrame, READY } from "../frames.ts";

// All blocking: a heartbeat must be out before the code that might hang starts.

function readExactly(length: number): Buffer | undefined {
  const bytes = Buffer.allocUnsafe(length);
  for (let filled = 0; filled < length; ) {
    const count = readSync(CHANNEL_FD, bytes, filled, length - filled, null);
    if (count === 0) return undefined;
    filled += count;
  }
  return bytes;
}

function writeAll(bytes: Buffer): void {
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(CHANNEL_FD, bytes, sent);
}

const beat = Buffer.alloc(HEADER_BYTES);

/** Tells the parent that piece `index` of the request is starting, which restarts its clock. */
export function heartbeat(index: number = 0): void {
  beat.writeInt32LE(~index);
  writeAll(beat);
}

const BEAT_MS = 50;
let lastBeat = Number.NEGATIVE_INFINITY;

/** A heartbeat for work that comes in many small pieces, where one for each would cost more than they do. Gives the time. */
export function beatNowAndThen(): number {
  const now = performance.now();
  if (now - lastBeat >= BEAT_MS) {
    lastBeat = now;
    heartbeat();
  }
  return now;
}

/** Answers requests until the parent hangs up. */
export async function serve<Request>(handle: (request: Request) => unknown): Promise<never> {
  const { exit } = process;
  heartbeat(READY);
  for (;;) {
    const header = readExactly(HEADER_BYTES);
    const payload = header && readExactly(header.readInt32LE());
    if (!payload) return exit(0);
    writeAll(messageFrame(await handle(deserialize(payload) as Request)));
  }
}
