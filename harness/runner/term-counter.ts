import type { Channel } from "../core/terms.ts";

/** Cuts what an endless answer prints off after a number of terms. */
export class TermCounter {
  private readonly separator: string;
  private left: number;

  private constructor(separator: string, count: number) {
    this.separator = separator;
    this.left = count;
  }

  /** Nothing for an answer that ends by itself. */
  static of(channel: Channel | undefined, count: unknown): TermCounter | undefined {
    const separator = /^endless-printed:(.)$/s.exec(String(channel))?.[1];
    return separator === undefined ? undefined : new TermCounter(separator, Number(count));
  }

  get isFull(): boolean {
    return this.left <= 0;
  }

  /** As much of the next text as is still wanted. */
  take(text: string): string {
    let end = 0;
    for (; !this.isFull; this.left--) {
      end = text.indexOf(this.separator, end) + 1;
      if (end === 0) return text;
    }
    return text.slice(0, end);
  }
}
