import { printable } from "../core/text.ts";

/** Users' text as Markdown that renders as that text, also inside a table cell or a link. */
export function markdownText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~#$!]/g, "\\$&");
}

/** A fence longer than any run of backticks in the code. */
export function codeBlock(code: string, language: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}
