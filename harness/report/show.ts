import { byteCount } from "../core/size.ts";
import { clipped, printable } from "../core/text.ts";
import type { LaidOutLine } from "../syntax/layout.ts";
import type { Spending } from "../syntax/spending.ts";
import type { Colours } from "./colours.ts";

const MAX_REPEATS = 8;

/** `line` is what one line costs, and `part` what it costs together with the lines that belong to it. */
export function showReport(
  title: string,
  lines: LaidOutLine[],
  { kinds, repeats }: Spending,
  colours: Colours,
): string {
  const gutter = (line: string, part: string): string => colours.dim(`${line.padStart(4)} ${part.padStart(5)}`);
  const repeated = repeats
    .slice(0, MAX_REPEATS)
    .map(({ text, count, bytes }) => `${printable(clipped(text, 24))} ×${count} (${bytes})`);
  return [
    colours.bold(printable(title)),
    "",
    gutter("line", "part"),
    ...lines.map(({ depth, text, source, part }) => {
      const costs = gutter(String(byteCount(source)), part === undefined ? "" : String(byteCount(part)));
      return `${costs}  ${"  ".repeat(depth)}${printable(text)}`;
    }),
    "",
    `Bytes by kind: ${kinds.map(([kind, bytes]) => `${kind} ${bytes}`).join(", ")}`,
    ...(repeated.length > 0 ? [`Repeated: ${repeated.join(", ")}`] : []),
  ].join("\n");
}
