import { boundsOf, lengthLimits, MAX_LENGTH, numberShape, wordShape } from "./value-shape.ts";

type Words = string[];

/** A number early in the input that may say how many lines, words or letters follow. */
interface Count {
  name: string;
  /** One for each example. */
  values: number[];
  isUsed: boolean;
}

/** A line's words, with the example that it is from. */
interface Seen {
  words: Words;
  example: number;
}

const MAX_PARTS = 24;
const MAX_COLUMNS = 8;

/** Works out the layout that all the examples share, a line or a run of lines at a time. */
class Layout {
  private readonly counts: Count[] = [];
  private rest: Words[][];
  /** Rendered last, when it is known which numbers are counts. */
  private readonly parts: (() => string)[] = [];

  constructor(inputs: string[]) {
    const linesOf = (input: string): string[] => (input.trim() === "" ? [] : input.trimEnd().split("\n"));
    this.rest = inputs.map((input) => linesOf(input).map((line) => line.split(/\s+/).filter(Boolean)));
    while (this.rest.some((lines) => lines.length > 0)) this.readPart();
  }

  /** The count that gives these sizes, as source text. Of two that fit, an unused one is the likelier. */
  private countFor(sizes: { size: number; example: number }[], offsets: number[] = [0]): string | undefined {
    if (sizes.every(({ size }) => size <= 1)) return undefined;
    for (const offset of offsets) {
      const fitting = this.counts.filter(({ values }) =>
        sizes.every(({ size, example }) => size === (values[example] ?? 0) - offset),
      );
      const count = fitting.find(({ isUsed }) => !isUsed) ?? fitting[0];
      if (!count) continue;
      count.isUsed = true;
      return offset === 0 ? count.name : `${count.name} - ${offset}`;
    }
    return undefined;
  }

  private lineShape(lines: Seen[], mayHoldCounts: boolean): () => string {
    const widths = lines.map(({ words }) => words.length);
    const width = widths[0] ?? 0;
    const count = this.countFor(
      lines.map(({ words, example }) => ({ size: words.length, example })),
      [0, 1],
    );
    if (count || width > MAX_COLUMNS || new Set(widths).size > 1) {
      const limits = count ? exactly(count) : lengthLimits(widths);
      return () => `words(fc.array(${wordShape(lines.flatMap(({ words }) => words))}, { ${limits} }))`;
    }
    const columns = Array.from({ length: width }, (_, at) =>
      this.columnShape(
        lines.map(({ words, example }) => ({ word: words[at] ?? "", example })),
        mayHoldCounts,
      ),
    );
    return () => `words(fc.tuple(${columns.map((column) => column()).join(", ")}))`;
  }

  private columnShape(cells: { word: string; example: number }[], mayBeCount: boolean): () => string {
    const words = cells.map(({ word }) => word);
    const length = this.countFor(cells.map(({ word, example }) => ({ size: word.length, example })));
    const shape = wordShape(words, length && exactly(length));
    if (length || !mayBeCount || !words.every((word) => /^(0|[1-9]\d{0,6})$/.test(word))) return () => shape;
    const count = { name: `count${this.counts.length + 1}`, values: words.map(Number), isUsed: false };
    this.counts.push(count);
    return () => (count.isUsed ? `fc.constant(${count.name})` : shape);
  }

  private take(heights: number[]): Seen[] {
    const seen = this.rest.flatMap((lines, example) =>
      lines.slice(0, heights[example]).map((words) => ({ words, example })),
    );
    this.rest = this.rest.map((lines, example) => lines.slice(heights[example]));
    return seen;
  }

  /** The heights of a run of like lines that a count announces, if one starts here. */
  private announcedRun(): number[] | undefined {
    const runs = [0, 1].flatMap((offset) => this.counts.map(({ values }) => values.map((value) => value - offset)));
    const fitting = runs.filter(
      (heights) =>
        heights.some((height) => height > 1) &&
        this.rest.every((lines, example) => (heights[example] ?? 0) >= 0 && (heights[example] ?? 0) <= lines.length),
    );
    const isEven = (heights: number[]): boolean =>
      this.rest.every(
        (lines, example) => new Set(lines.slice(0, heights[example]).map(({ length }) => length)).size < 2,
      );
    const endsInput = (heights: number[]): boolean =>
      this.rest.every((lines, example) => lines.length === heights[example]);
    const isRagged = new Set(this.rest.map(({ length }) => length)).size > 1;
    return (
      fitting.find((heights) => endsInput(heights) && isEven(heights)) ??
      (isRagged ? (fitting.find(isEven) ?? fitting.find(endsInput)) : undefined)
    );
  }

  private readPart(): void {
    const remaining = this.rest.map(({ length }) => length);
    const announced = this.announcedRun();
    const mayAnnounce = this.parts.length < 3 && this.rest.every(([words = []]) => /^[\d ]+$/.test(words.join(" ")));
    const isRagged = new Set(remaining).size > 1 && !mayAnnounce;
    if (!announced && !isRagged && !remaining.includes(0) && this.parts.length < MAX_PARTS) {
      this.parts.push(this.lineShape(this.take(remaining.map(() => 1)), true));
      return;
    }
    const heights = announced ?? remaining;
    const count =
      announced &&
      this.countFor(
        heights.map((size, example) => ({ size, example })),
        [0, 1],
      );
    const line = this.lineShape(this.take(heights), false);
    this.parts.push(() => `fc.array(${line()}, { ${count ? exactly(count) : lengthLimits(heights)} })`);
  }

  source(): string[] {
    const lines = ["fc", "  .tuple(", ...this.parts.map((part) => `    ${part()},`), "  )", "  .map(text)"];
    const used = this.counts.filter(({ isUsed }) => isUsed);
    if (used.length === 0) return lines;
    const counts = used.map(({ values }) => numberShape(boundsOf(values).map((bound) => Math.min(bound, MAX_LENGTH))));
    return [
      `fc.tuple(${counts.join(", ")}).chain(([${used.map(({ name }) => name).join(", ")}]) =>`,
      ...lines.map((line) => `  ${line}`),
      ")",
    ];
  }
}

const exactly = (count: string): string => `minLength: ${count}, maxLength: ${count}`;

export const STDIN_HELPERS = [
  'const words = (items: FastCheck.Arbitrary<unknown[]>) => items.map((line) => line.join(" "));',
  'const text = (lines: (string | string[])[]) => `${lines.flat().join("\\n")}\\n`;',
];

/** The lines of an arbitrary for standard input laid out like the examples. It uses `STDIN_HELPERS`. */
export function stdinShape(inputs: string[]): string[] {
  return new Layout(inputs).source();
}
