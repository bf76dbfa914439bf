import type { Span } from "../../syntax/splice.ts";

/** Matches the same code after renaming, and after `===` has become `==`. */
function shapeOf(code: string): RegExp {
  const source = code
    .split(/((?<![\w$.])[A-Za-z_$]{1,2}(?![\w$])|[!=]==?)/)
    .map((piece, index) => {
      if (index % 2 === 0) return piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return piece.endsWith("=") ? `${piece.slice(0, 2)}=?` : "[A-Za-z_$]{1,2}";
    })
    .join("");
  return new RegExp(
    `${/^[\w$]/.test(code) ? "(?<![\\w$])" : ""}${source}${/[\w$]$/.test(code) ? "(?![\\w$])" : ""}`,
    "g",
  );
}

/** Code that no test can vouch for a change to, because no input reaches it. */
export class Pins {
  private readonly groups: RegExp[][];

  /** Each group is the expressions of one unreached part, the condition that leads to it first. */
  constructor(groups: string[][]) {
    this.groups = groups.map((parts) => parts.map(shapeOf));
  }

  get isEmpty(): boolean {
    return this.groups.length === 0;
  }

  /** From the first to the last expression of each group, or undefined if one is gone. */
  spansIn(code: string): Span[] | undefined {
    const spans: Span[] = [];
    for (const shapes of this.groups) {
      const span = { start: -1, end: 0 };
      for (const shape of shapes) {
        shape.lastIndex = span.end;
        const match = shape.exec(code);
        if (!match) return undefined;
        if (span.start < 0) span.start = match.index;
        span.end = shape.lastIndex;
      }
      spans.push(span);
    }
    return spans;
  }

  /** Only a safe rule may change the code in and around the pinned parts; others must keep it whole. */
  allows(before: string, after: string, isSafe: boolean): boolean {
    if (this.isEmpty) return true;
    const spans = this.spansIn(after);
    if (!spans || isSafe) return spans !== undefined;
    const withEdges = (code: string, { start, end }: Span): string =>
      code.slice(start, end).replace(/([!=]=)=/g, "$1") + (/^[-+*/%&|^<>=.[(:?]?/.exec(code.slice(end))?.[0] ?? "");
    const earlier = this.spansIn(before) ?? [];
    return spans.every((span, index) => withEdges(after, span) === withEdges(before, earlier[index] ?? span));
  }
}
