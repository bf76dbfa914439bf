import { isLiteral } from "../../core/literal.ts";
import { tryParse } from "../../syntax/parse.ts";
import { descendants } from "../../syntax/walk.ts";
import type { ImportOptions, Row } from "./imported.ts";
import type { Line } from "./page.ts";

const ARROWS = /-{1,3}>|={1,3}>|-&gt;|=&gt;|[→⇒⟶⟹↦➔➜➞]/g;
/** More arrows than a case could hold. */
const MAX_ARROWS = 50;
/** Prose, grammar and code are told by how a line starts, so a huge one is not searched to its end. */
const SAMPLE_LENGTH = 2000;

export interface ArrowRow extends Row {
  /** Where its arrow starts. */
  column: number;
  /** It has several arrows, and nothing shows which one is meant. */
  isChain: boolean;
  /** Why it may be no case: its arrow has no space around it, as in code, or it reads like prose, a grammar or code. */
  doubt: "tight" | "other" | undefined;
}

type Span = [start: number, end: number];

/** Removes Markdown's code marks from around a cell or a line. */
export function withoutCodeMarks(text: string): string {
  return /^`([^`]*)`$/.exec(text.trim())?.[1] ?? text.trim();
}

function arrowSpans(text: string, arrow: string | undefined): Span[] {
  const pattern = arrow === undefined ? ARROWS : new RegExp(arrow.replace(/[^\w\s]/g, "\\$&"), "g");
  return Array.from(text.matchAll(pattern), (match): Span => [match.index, match.index + match[0].length]);
}

/** The arrows that could part input from output: by the first test that any of them passes. */
function likelySpans(text: string, spans: Span[]): Span[] {
  if (spans.length === 1) return spans;
  const tests = [
    ([start, end]: Span) => isLiteral(text.slice(0, start)) && isLiteral(text.slice(end)),
    ([start, end]: Span) => /\s/.test(text[start - 1] ?? " ") && /\s/.test(text[end] ?? " "),
  ];
  return tests.map((test) => spans.filter(test)).find((found) => found.length > 0) ?? spans;
}

/** An arrow function that is named, or that does something with a parameter. */
function isJavaScript(text: string): boolean {
  const program = text.includes("=>") ? tryParse(text) : undefined;
  if (!program) return false;
  const nodes = descendants(program);
  const names = nodes.flatMap((node) => (node.type === "Identifier" ? [node.name] : []));
  const arrow = nodes.find((node) => node.type === "ArrowFunctionExpression");
  if (!arrow) return false;
  const usesParameter = arrow.params.some(
    (parameter) => parameter.type !== "Identifier" || names.filter((name) => name === parameter.name).length > 1,
  );
  return arrow.start > 0 || (usesParameter && arrow.body.type !== "Identifier");
}

const CODE = /^(const|let|var|def|fn|function|return|console\.log|print)\b.*[(=]| :: |[{(]$/;
const PROSE_CUE = /\b(e\.g\.|i\.e\.|for (example|instance)|format(ted)?\b|in the form|should (give|return|output))/i;

function isProse(text: string): boolean {
  const words = text.match(/\b[A-Za-z]{2,}\b/g)?.length ?? 0;
  return PROSE_CUE.test(text) || (words >= 6 && /[.:]$/.test(text)) || (words >= 4 && /\w `|` \w/.test(text));
}

const PATTERN = /\[[^\]]*\w-\w[^\]]*\]|[\])][?*+]|[\])]\{\d/;
const RULE = / \| |<[\w -]+>|['"] \w+[?*+]?( |$)|\w[?*+] \w+[?*+]/;

/** A name, and then a pattern or a rule that defines it. */
function isGrammar(sample: string, input: string): boolean {
  if (/^<[\w -]+>$/.test(input) || (/^[A-Za-z][\w ]*[:=] /.test(input) && PATTERN.test(sample))) return true;
  return /^[A-Za-z][\w -]*$/.test(input) && (PATTERN.test(sample) || RULE.test(sample));
}

function doubtAbout({ input, output }: Row, text: string, [start, end]: Span): ArrowRow["doubt"] {
  if (isLiteral(input) && isLiteral(output)) return undefined;
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (CODE.test(sample) || isProse(sample) || isGrammar(sample, input) || isJavaScript(sample)) return "other";
  return /\s/.test(text[start - 1] ?? " ") || /\s/.test(text[end] ?? " ") ? undefined : "tight";
}

const cellText = (text: string): string => withoutCodeMarks(text.replace(/^\s*(in|out)put ?: +(?=\S)/i, ""));

/** A line as input and output, if it has an arrow. */
export function arrowRow({ number, text: marked }: Line, { arrow, split }: ImportOptions): ArrowRow | undefined {
  const text = withoutCodeMarks(marked);
  const all = arrowSpans(text, arrow);
  if (all.length === 0 || all.length > MAX_ARROWS) return undefined;
  const spans = likelySpans(text, all);
  const [first, last] = [spans[0], spans.at(-1)] as [Span, Span];
  const row = {
    line: number,
    input: cellText(text.slice(0, (split === "last" ? last : first)[0])),
    output: cellText(text.slice((split === "last" || split === "ends" ? last : first)[1])),
  };
  return { ...row, column: first[0], isChain: spans.length > 1 && !split, doubt: doubtAbout(row, text, first) };
}
