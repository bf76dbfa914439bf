import type { AnyNode } from "acorn";
import { isNamed, stringOf } from "../syntax/nodes.ts";
import { tryParse } from "../syntax/parse.ts";
import { descendants } from "../syntax/walk.ts";

/** What code mentions: where its behaviour is likeliest to turn. */
export interface Constants {
  numbers: (number | bigint)[];
  words: string[];
  patterns: string[];
}

const LONGEST_WORD = 24;
/** An object that stands in for a map has these without being given them. */
const INHERITED = ["constructor", "length", "name", "at", "map", "toString", "valueOf"];

const FOLDS: Record<string, (left: bigint, right: bigint) => bigint | undefined> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "**": (left, right) => (right >= 0n && right <= 128n && left < 2n ** 64n ? left ** right : undefined),
  "<<": (left, right) => (right >= 0n && right <= 128n ? left << right : undefined),
};

function wholeValueOf(node: AnyNode): bigint | undefined {
  if (node.type === "Literal")
    return typeof node.value === "bigint" || Number.isInteger(node.value) ? BigInt(node.value as number) : undefined;
  const fold = node.type === "BinaryExpression" ? FOLDS[node.operator] : undefined;
  const right = node.type === "BinaryExpression" && fold ? wholeValueOf(node.right) : undefined;
  const left = node.type === "BinaryExpression" && right !== undefined ? wholeValueOf(node.left) : undefined;
  return left === undefined || right === undefined ? undefined : fold?.(left, right);
}

/** The code that a node gives to `eval` as a plain string. */
export function evaluatedText(node: AnyNode): string | undefined {
  return node.type === "CallExpression" && isNamed(node.callee, "eval") ? stringOf(node.arguments[0]) : undefined;
}

function nodesOf(code: string | undefined): AnyNode[] {
  const program = code === undefined ? undefined : tryParse(code);
  return (program ? descendants(program) : []).flatMap((node) => [node, ...nodesOf(evaluatedText(node))]);
}

export interface Word {
  text: string;
  start: number;
}

/** The runs of plain letters and digits in a regular expression. */
export function wordsOfPattern(pattern: string): Word[] {
  const syntax = /\\[pPu]\{.*?\}|\\u\w{4}|\\x\w\w|\\k<.*?>|\\.|\[(\\.|[^\]])*\]|\{.*?\}|\(\?<\w+>/g;
  const plain = pattern.replace(syntax, ({ length }) => " ".repeat(length));
  return Array.from(plain.matchAll(/[\p{L}\d_]{2,}/gu), ({ 0: text, index: start }) => ({ text, start }));
}

/** The words of an error message decide nothing. */
function withoutMessages(nodes: AnyNode[]): AnyNode[] {
  const thrown = new Set(nodes.flatMap((node) => (node.type === "ThrowStatement" ? descendants(node) : [])));
  return nodes.filter((node) => !thrown.has(node));
}

export function constantsIn(codes: string[]): Constants {
  const numbers = new Set<number | bigint>();
  const words = new Set<string>();
  const patterns = new Set<string>();
  const addText = (text: string): void => {
    if (text.length > 0 && text.length <= LONGEST_WORD) words.add(text);
    for (const word of text.match(/[\p{L}\d_]+/gu) ?? []) if (word.length <= LONGEST_WORD) words.add(word);
    if (text.length === 1) numbers.add(BigInt(text.charCodeAt(0)));
    if (/^\d{2,20}$/.test(text)) numbers.add(BigInt(text));
  };
  for (const node of withoutMessages(codes.flatMap(nodesOf))) {
    const number = wholeValueOf(node) ?? (node.type === "Literal" ? node.value : undefined);
    if (typeof number === "bigint" || (typeof number === "number" && Number.isFinite(number))) numbers.add(number);
    if (node.type === "Literal" && typeof node.value === "string") addText(node.value);
    if (node.type === "TemplateElement") addText(node.value.cooked ?? "");
    if (node.type === "Property" && node.key.type === "Identifier") addText(node.key.name);
    if (node.type === "Literal" && node.regex) {
      patterns.add(node.regex.pattern);
      for (const { text } of wordsOfPattern(node.regex.pattern)) addText(text);
    }
    const isLookup = node.type === "MemberExpression" && node.computed && node.property.type !== "Literal";
    if (isLookup || (node.type === "BinaryExpression" && node.operator === "in"))
      for (const name of INHERITED) words.add(name);
  }
  return { numbers: [...numbers], words: [...words], patterns: [...patterns] };
}

export function constantsBeyond(constants: Constants, known: Constants): Constants {
  const beyond = <Item>(items: Item[], others: Item[]): Item[] => items.filter((item) => !others.includes(item));
  return {
    numbers: beyond(constants.numbers, known.numbers),
    words: beyond(constants.words, known.words),
    patterns: beyond(constants.patterns, known.patterns),
  };
}

/** Draws are whole numbers, and a generator makes a fraction by scaling one. */
export function asDraws({ numbers }: Constants): bigint[] {
  const scaled = (number: number): bigint[] => [1, 10, 100, 1000].map((scale) => BigInt(Math.round(number * scale)));
  return [...new Set([0n, ...numbers.flatMap((number) => (typeof number === "bigint" ? number : scaled(number)))])];
}
