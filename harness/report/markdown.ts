import { printable } from "../core/text.ts";

/** Users' text as Markdown that renders as that text, also inside a table cell or a link. */
export function markdownText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~#$!]/g, "\\$&");
}

const NAMED_ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** HTML reads the entities from 128 to 159 as Windows-1252, so those controls stay as they are. */
function htmlText(text: string): string {
  return text.replace(
    /[&<>]|[^\P{Cc}\n\x80-\x9f]/gu,
    (character) => NAMED_ENTITIES[character] ?? `&#${character.charCodeAt(0)};`,
  );
}

/** A fence longer than any run of backticks in the code; or HTML, since Markdown spoils tabs and other controls. */
export function codeBlock(code: string, language: string): string {
  if (/[^\P{Cc}\n]/u.test(code)) return `<pre><code>${htmlText(code)}\n</code></pre>`;
  const longest = (code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}
