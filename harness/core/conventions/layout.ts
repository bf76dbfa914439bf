import { parseLiterals } from "../literal.ts";
import { isText, nestingOf } from "./nesting.ts";

/** How printed text stands for a value. */
export interface Layout {
  /** Between a list's items, outermost first. What they leave is read as a literal, unless it is `text`. */
  separators: string[];
  leaves: "text" | "number" | "bigint" | "any";
}

const SEPARATORS = ["\n", " ", ","];
const NAMES: Record<string, string> = { "\n": "newlines", " ": "spaces", ",": "commas" };

export const separatorName = (separator: string): string => NAMES[separator] as string;

/** The ways in which these outputs could be printed. */
export function layoutsOf(outputs: unknown[]): Layout[] {
  const { depth, leaves: found } = nestingOf(outputs) ?? { depth: Number(outputs.every(Array.isArray)), leaves: [] };
  const [type, ...others] = new Set(found.map((leaf) => typeof leaf));
  const inner = others.length === 0 && (type === "number" || type === "bigint") ? type : "any";
  const rows = depth > 1 ? SEPARATORS.slice(1).map((separator) => ["\n", separator]) : [];
  const flat = depth === 1 ? SEPARATORS.map((separator) => [separator]) : depth > 1 ? [["\n"]] : [];
  const isAllText = found.length > 0 && found.every(isText);
  return [[], ...flat, ...rows].map((separators) => ({
    separators,
    leaves: isAllText && separators.length === depth ? "text" : inner,
  }));
}

function asLeaves(value: unknown, leaves: Layout["leaves"]): unknown {
  if (Array.isArray(value)) return value.map((item) => asLeaves(item, leaves));
  if (leaves === "number" && typeof value === "bigint") return Number(value);
  return leaves === "bigint" && Number.isSafeInteger(value) ? BigInt(value as number) : value;
}

/** The one literal that the text is, or else the text. */
export function literalOrText(text: string): unknown {
  const values = /=|\/\//.test(text.replace(/(["']).*?\1/g, "")) ? [] : (parseLiterals(text)?.values ?? []);
  return values.length === 1 && !/[,;]\s*$/.test(text) ? values[0] : text;
}

function valueIn(text: string, [separator, ...inner]: string[], leaves: Layout["leaves"]): unknown {
  if (separator === undefined) return leaves === "text" ? text : asLeaves(literalOrText(text), leaves);
  // A loop that prints each item leaves a separator after the last too.
  const body = separator !== "\n" && text.endsWith(separator) ? text.slice(0, -1) : text;
  return body === "" ? [] : body.split(separator).map((part) => valueIn(part, inner, leaves));
}

/** One final newline is optional. */
export function readPrinted(text: string, { separators, leaves }: Layout): unknown {
  return valueIn(text.endsWith("\n") ? text.slice(0, -1) : text, separators, leaves);
}

export function describeLayout({ separators }: Layout): string {
  const [outer, inner] = separators.map(separatorName);
  return outer ? `, with ${inner ? `${outer} between rows and ${inner}` : outer} between items` : "";
}
