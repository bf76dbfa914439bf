import { printable } from "../core/text.ts";

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Code, or a post that holds it, byte for byte. Only a terminal gets a line ending added, and its controls escaped. */
export function printCode(text: string): void {
  if (!process.stdout.isTTY) {
    process.stdout.write(text);
    return;
  }
  const shown = text.replace(/[^\P{Cc}\n\t]/gu, printable);
  process.stdout.write(shown.endsWith("\n") ? shown : `${shown}\n`);
  if (shown !== text) warn("control characters are shown as escapes; redirect the output to get the exact bytes");
}

/** One line on standard error. */
export function warn(message: string): void {
  process.stderr.write(`golf: ${printable(message)}\n`);
}
