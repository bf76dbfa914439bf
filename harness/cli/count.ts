import { countDecoded } from "../api/count.ts";
import { printable } from "../core/text.ts";
import { decodeText, MAX_DATA_BYTES } from "../workspace/files.ts";
import { readSource, sourceName } from "./input.ts";
import { print } from "./output.ts";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export async function count(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const results = [];
  for (const file of paths.length > 0 ? paths : ["-"]) {
    results.push({ file, ...countDecoded(decodeText(await readSource(file, MAX_DATA_BYTES), sourceName(file))) });
  }
  const lines = results.map(({ file, bytes, chars, crlfBytes }) => {
    const size = `${counted(bytes, "byte")}, ${counted(chars, "char")}${crlfBytes > bytes ? ` (${crlfBytes} bytes with CRLF)` : ""}`;
    return results.length > 1 ? `${size}  ${printable(file)}` : size;
  });
  print(json ? JSON.stringify({ results }, null, 2) : lines.join("\n"));
}
