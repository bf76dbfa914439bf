import { printable } from "../core/text.ts";

const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 2000;
/** From here on the line shows how long the same step has taken, so that slow work does not look stuck. */
const SLOW_MS = 1900;

/** One line on standard error, redrawn in place on a terminal and written now and then elsewhere. Quick work shows none. */
export class Progress {
  private readonly isTerminal = process.stderr.isTTY === true;
  private timer: NodeJS.Timeout | undefined;
  private text = "";
  private updatedAt = 0;
  private isShown = false;

  /** The line stays up, by its own clock, until `clear`. */
  update(text: string): void {
    if (text !== this.text) this.updatedAt = performance.now();
    this.text = text;
    this.timer ??= setInterval(() => this.show(), this.isTerminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS).unref();
  }

  private show(): void {
    const waitedMs = performance.now() - this.updatedAt;
    const line = printable(this.text) + (waitedMs < SLOW_MS ? "" : ` (${Math.round(waitedMs / 1000)} s)`);
    this.isShown = this.isTerminal;
    process.stderr.write(
      this.isTerminal ? `\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}` : `${line}\n`,
    );
  }

  clear(): void {
    clearInterval(this.timer);
    if (this.isShown) process.stderr.write("\r\x1b[K");
    [this.timer, this.isShown] = [undefined, false];
  }
}
