import { byteCount } from "../core/size.ts";
import { codeBlock, markdownText } from "./markdown.ts";

export interface Post {
  language: string;
  code: string;
  /** Such as "prints the result". */
  conventions?: string | undefined;
  /** The sizes of earlier bests. Those above the code's own are struck through. */
  earlierScores?: number[] | undefined;
  link?: { label: string; url: string } | undefined;
  /** Markdown that the golfer wrote to be posted. */
  explanation?: string | undefined;
}

/** Saving byte by byte makes more history than a header can hold. */
const MAX_STRUCK = 8;

function struckScores(earlierScores: number[], bytes: number): number[] {
  const scores = [...new Set(earlierScores)].filter((score) => score > bytes).sort((left, right) => right - left);
  return scores.length > MAX_STRUCK ? [...scores.slice(0, 1), ...scores.slice(1 - MAX_STRUCK)] : scores;
}

/** Leaderboard scripts take the language up to the comma and the last number outside `<s>`, so nothing else may be there. */
export function renderPost({ language, code, conventions, earlierScores = [], link, explanation }: Post): string {
  const bytes = byteCount(code);
  const struck = struckScores(earlierScores, bytes).map((score) => `<s>${score}</s> `);
  const header = `# ${language}, ${struck.join("")}${bytes} ${bytes === 1 ? "byte" : "bytes"}`;
  const sentence = conventions && markdownText(`${conventions.charAt(0).toUpperCase()}${conventions.slice(1)}.`);
  return [header, codeBlock(code, "js"), link && `[${link.label}](${link.url})`, sentence, explanation?.trim()]
    .filter(Boolean)
    .join("\n\n");
}

/** A warning for the control characters in the code, which do not survive a web page or form as tabs and newlines do. */
export function pasteWarning(code: string): string | undefined {
  const controls = [...new Set(code.match(/[^\P{Cc}\n\t]/gu))].sort();
  if (controls.length === 0) return undefined;
  const names = controls.map((control) => `0x${control.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`);
  const fate = /[\0\r]/.test(code)
    ? "a NUL or carriage return cannot be pasted, as browsers replace it"
    : "control characters are invisible, and may be lost when pasted";
  return `the code holds ${names.join(", ")}: ${fate}; --raw prints the exact bytes`;
}
