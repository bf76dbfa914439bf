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
    `${/^[\w$]/.test(code) ? "(?<![\\w$.])" : ""}${source}${/[\w$]$/.test(code) ? "(?![\\w$])" : ""}`,
    "g",
  );
}

/** Where a pin is in some code: the places of its expressions, in order. */
export type Place = Span[];

function matchesOf(shape: RegExp, code: string): Span[] {
  return Array.from(code.matchAll(shape), ({ index, 0: text }) => ({ start: index, end: index + text.length }));
}

/** Every place where the shapes follow each other, each as near to the next as it can be. */
function placesOf(shapes: RegExp[], code: string): Place[] {
  const matches = shapes.map((shape) => matchesOf(shape, code));
  // The rarest shape says best where the pin is.
  const counts = matches.map(({ length }) => length);
  const anchor = counts.indexOf(Math.min(...counts));
  return (matches[anchor] ?? []).flatMap((middle) => {
    const place = [middle];
    for (const earlier of matches.slice(0, anchor).reverse()) {
      const found = earlier.findLast(({ end }) => end <= (place[0] as Span).start);
      if (!found) return [];
      place.unshift(found);
    }
    for (const later of matches.slice(anchor + 1)) {
      const found = later.find(({ start }) => start >= (place.at(-1) as Span).end);
      if (!found) return [];
      place.push(found);
    }
    return [place];
  });
}

/** With the operator that follows, which could change what the last expression means. */
function textAt(code: string, place: Place): string {
  const [start, end] = [(place[0] as Span).start, (place.at(-1) as Span).end];
  return code.slice(start, end).replace(/([!=]=)=/g, "$1") + (/^[-+*/%&|^<>=.[(:?]?/.exec(code.slice(end))?.[0] ?? "");
}

/** Code that no test can vouch for a change to, because no input reaches or turns it. Its twins are pinned with it. */
export class Pins {
  private readonly groups: RegExp[][];
  private readonly counts: number[];

  /** Each group is the expressions of one such part of the start, the condition that leads to it first. */
  constructor(groups: string[][], start: string) {
    this.groups = groups.filter((parts) => parts.length > 0).map((parts) => parts.map(shapeOf));
    this.counts = this.placesIn(start).map(({ length }) => length);
  }

  get isEmpty(): boolean {
    return this.groups.length === 0;
  }

  /** For each pin, its places. */
  placesIn(code: string): Place[][] {
    return this.groups.map((shapes) => placesOf(shapes, code));
  }

  areAllIn(code: string): boolean {
    return this.placesIn(code).every(({ length }, index) => length >= (this.counts[index] as number));
  }

  /** Only a safe rule may change the code in and around the pinned parts; others must keep it whole. */
  allows(before: string, after: string, isSafe: boolean): boolean {
    if (this.isEmpty) return true;
    if (!this.areAllIn(after)) return false;
    const textsIn = (code: string): string[] =>
      this.placesIn(code).flatMap((places) => places.map((place) => textAt(code, place)));
    const texts = isSafe ? undefined : textsIn(after);
    return !texts || textsIn(before).every((text) => texts.includes(text));
  }
}
