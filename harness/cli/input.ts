import { UserError } from "../core/error.ts";
import { readBytes } from "../workspace/files.ts";

export const sourceName = (path: string): string => (path === "-" ? "standard input" : path);

async function readStandardInput(maxBytes: number): Promise<Uint8Array> {
  if (process.stdin.isTTY) {
    process.stderr.write(
      `Paste or type, then press ${process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D"} on an empty line.\n`,
    );
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw new UserError(`standard input: over the limit of ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file that the user named, or standard input for `-`. */
export async function readSource(path: string, maxBytes: number): Promise<Uint8Array> {
  return path === "-" ? readStandardInput(maxBytes) : readBytes("", path, maxBytes);
}
