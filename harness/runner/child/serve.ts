import { readSync, writeSync } from "node:fs";
import { deserialize } from "node:v8";
import { CHANNEL_FD, HEADER_BYTES, messageFrame } from "../frames.ts";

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

export function emit(event: unknown): void {
  writeAll(messageFrame({ event }));
}

/** Answers requests until the parent hangs up. */
export async function serve<Request>(handle: (request: Request) => unknown): Promise<never> {
  const { exit } = process;
  for (;;) {
    const header = readExactly(HEADER_BYTES);
    const payload = header && readExactly(header.readInt32LE());
    if (!payload) return exit(0);
    writeAll(messageFrame({ reply: await handle(deserialize(payload) as Request) }));
  }
}
