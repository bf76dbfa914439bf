import { serialize } from "node:v8";

// A frame starts with a 32-bit header. A positive header is the length of a serialised message. A negative one is a
// heartbeat, which carries the complement of the index of the work that is starting.
export const CHANNEL_FD = 3;
export const HEADER_BYTES = 4;
/** The index of the heartbeat that a child sends once its program has loaded. */
export const READY = 2 ** 31 - 1;

export function messageFrame(message: unknown): Buffer {
  const payload = serialize(message);
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  header.writeInt32LE(payload.length);
  return Buffer.concat([header, payload]);
}
