const MAX_DEPTH = 200;

const CONSTANTS = new Map<string, unknown>([
  ...["true", "True", "TRUE"].map((word): [string, unknown] => [word, true]),
  ...["false", "False", "FALSE"].map((word): [string, unknown] => [word, false]),
  ["null", null],
  ["None", null],
  ["undefined", undefined],
  ["NaN", Number.NaN],
  ["Infinity", Infinity],
  ["-Infinity", -Infinity],
]);
const CLOSERS: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
const QUOTES: Record<string, string> = { '"': '"', "'": "'", "“": "”", "‘": "’" };
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", v: "\v", 0: "\0" };

// No leading zeros: `007` is text, and reading it as 7 would lose something.
const NUMBER =
  /[-−]?(?:0x[\da-f]+|0b[01]+|0o[0-7]+|(?:(?:0|[1-9]\d*(?:_\d+)*)(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?)n?(?![\w.])/iy;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{([\da-fA-F]{1,5})\}|U(000[\da-fA-F]{5})|(.))/gs;

const NOT_A_LITERAL = Symbol("not a literal");

function numberOf(spelling: string): number | bigint {
  const digits = spelling.replace(/^[-−]|_|n$/g, "");
  const isNegative = /^[-−]/.test(spelling);
  const isWhole = /^(\d+|0[xbo].+)$/i.test(digits);
  if (spelling.endsWith("n") && !isWhole) throw NOT_A_LITERAL;
  const isBig = isWhole && (spelling.endsWith("n") || !Number.isSafeInteger(Number(digits)));
  const magnitude = isBig ? BigInt(digits) : Number(digits);
  return isNegative ? -magnitude : magnitude;
}

function unescaped(body: string): string {
  return body.replace(ESCAPE, (whole, x?: string, u?: string, braced?: string, long?: string, other: string = "") => {
    const hex = x ?? u ?? braced ?? long;
    if (hex) return String.fromCodePoint(Number.parseInt(hex, 16));
    // As in Python, an unknown escape keeps its backslash, which ASCII art relies on.
    return ESCAPES[other] ?? (/["'\\/]/.test(other) ? other : whole);
  });
}

/** Reads JavaScript and Python literals. Nothing is evaluated. */
class LiteralReader {
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
  }

  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private string(closer: string): string {
    const start = ++this.at;
    while (this.text[this.at] !== closer) {
      if (this.at >= this.text.length) throw NOT_A_LITERAL;
      this.at += this.text[this.at] === "\\" ? 2 : 1;
    }
    return unescaped(this.text.slice(start, this.at++));
  }

  /** Lists, tuples and sets all become arrays. */
  private collection(closer: string, depth: number): unknown {
    const items: unknown[] = [];
    const entries: [string, unknown][] = [];
    this.at++;
    for (this.take(/\s*/y); this.text[this.at] !== closer; ) {
      const item = (closer === "}" && this.take(/[A-Za-z_$][\w$]*(?=\s*:)/y)) || this.value(depth + 1);
      if (closer === "}" && this.take(/\s*:\s*/y)) entries.push([String(item), this.value(depth + 1)]);
      else items.push(item);
      if (!this.take(/\s*,\s*|\s+/y) && this.text[this.at] !== closer) throw NOT_A_LITERAL;
    }
    this.at++;
    if (items.length > 0 && entries.length > 0) throw NOT_A_LITERAL;
    return closer === "}" && items.length === 0 ? Object.fromEntries(entries) : items;
  }

  value(depth: number = 0): unknown {
    if (depth > MAX_DEPTH) throw NOT_A_LITERAL;
    const next = this.text[this.at] ?? "";
    if (QUOTES[next]) return this.string(QUOTES[next]);
    if (CLOSERS[next]) return this.collection(CLOSERS[next], depth);
    const number = this.take(NUMBER);
    if (number) return numberOf(number);
    const word = this.take(/-?\w+/y) ?? "";
    if (!CONSTANTS.has(word)) throw NOT_A_LITERAL;
    return CONSTANTS.get(word);
  }
}

export interface Literals {
  values: unknown[];
  /** The values stand side by side, with no commas. */
  isSpaced: boolean;
}

const END = /\s*(?:[,;]\s*)?$/y;
const REMARK = /[,;]?(?:\s*\/\/|\s+(?:#\s|--\s|<-|\/\*|\((?=.*[^\d\s,.()-]))).*$/y;

/** The literals that make up the whole text, but for `name =` before each and a remark after the last. */
export function parseLiterals(text: string): Literals | undefined {
  const reader = new LiteralReader(text.trim());
  const literals: Literals = { values: [], isSpaced: false };
  try {
    while (reader.take(END) === undefined) {
      if (literals.values.length > 0) {
        if (reader.take(REMARK)) break;
        const separator = reader.take(/\s*[,;]\s*|\s+/y);
        if (!separator) return undefined;
        literals.isSpaced ||= separator.trim() === "";
      }
      reader.take(/[A-Za-z_]\w*\s*=\s*/y);
      literals.values.push(reader.value());
    }
    return literals;
  } catch (thrown) {
    if (thrown === NOT_A_LITERAL) return undefined;
    throw thrown;
  }
}

export const isLiteral = (text: string): boolean => (parseLiterals(text)?.values.length ?? 0) > 0;

/** The types of a cell's literals, or "text". */
export function kindOfCell(cell: string): string {
  const values = parseLiterals(cell)?.values ?? [];
  return values.map((value) => (typeof value === "bigint" ? "number" : typeof value)).join() || "text";
}
