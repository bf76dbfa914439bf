import { fstatSync, writeFileSync } from "node:fs";
import { messageOf } from "../core/error.ts";
import { printable } from "../core/text.ts";

/** A reader such as `head` may close the pipe early, which is no error. */
const isClosedPipe = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "EPIPE";

function exitOnLostOutput(error: unknown): never {
  if (isClosedPipe(error)) process.exit();
  warn(`cannot write to standard output: ${messageOf(error)}`);
  process.exit(2);
}

/** Makes output that cannot be written an error. */
export function failOnWriteErrors(): void {
  let isMessageLost = false;
  process.stdout.on("error", exitOnLostOutput);
  // The command goes on, since its result may still get through.
  process.stderr.on("error", (error) => {
    isMessageLost ||= !isClosedPipe(error);
  });
  process.on("exit", () => {
    if (isMessageLost) process.exitCode = 2;
  });
}

export function printExactly(text: string): void {
  try {
    // The stream would not notice a disk that fills up in the middle of the text.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    exitOnLostOutput(error);
  }
}

export function print(text: string): void {
  printExactly(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Code, or a post that holds it, byte for byte. Only a terminal gets a line ending added, and its controls escaped. */
export function printCode(text: string): void {
  if (!process.stdout.isTTY) {
    printExactly(text);
    return;
  }
  const shown = text.replace(/[^\P{Cc}\n\t]/gu, printable);
  printExactly(shown.endsWith("\n") ? shown : `${shown}\n`);
  if (shown !== text) warn("control characters are shown as escapes; redirect the output to get the exact bytes");
}

/** A report on standard error, where standard output is for the result alone. */
export function tell(lines: string[]): void {
  process.stderr.write(lines.map((line) => `${line}\n`).join(""));
}

/** One line on standard error. */
export function warn(message: string): void {
  process.stderr.write(`golf: ${printable(message)}\n`);
}
