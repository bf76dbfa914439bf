import { printable } from "../core/text.ts";

const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 2000;

/** One line on standard error, redrawn in place on a terminal and written now and then elsewhere. Quick work shows none. */
export class Progress {
  private readonly isTerminal = process.stderr.isTTY === true;
  private shownAt = performance.now();
  private isShown = false;

  update(text: string): void {
    const now = performance.now();
    if (now - this.shownAt < (this.isTerminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)) return;
    this.shownAt = now;
    this.isShown = this.isTerminal;
    const line = printable(text);
    process.stderr.write(
      this.isTerminal ? `\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}` : `${line}\n`,
    );
  }

  clear(): void {
    if (this.isShown) process.stderr.write("\r\x1b[K");
    this.isShown = false;
  }
}
