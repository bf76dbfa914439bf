import { type Comment, type Options, type Program, parse } from "acorn";
import { applySplices } from "./splice.ts";

const SCRIPT: Options = { ecmaVersion: "latest", sourceType: "script", allowReturnOutsideFunction: true };

/** Parses sloppy-mode code. Throws acorn's SyntaxError, which has the offset in `pos`. */
export function parseScript(code: string): Program {
  return parse(code, SCRIPT);
}

/** Scope analysis needs each node's `range`. */
export function parseWithRanges(code: string): Program {
  return parse(code, { ...SCRIPT, ranges: true });
}

export function withoutComments(code: string): string {
  const onComment: Comment[] = [];
  parse(code, { ...SCRIPT, onComment });
  return applySplices(
    code,
    onComment.map(({ start, end }) => ({ start, end, text: " " })),
  );
}

export function tryParse(code: string): Program | undefined {
  try {
    return parseScript(code);
  } catch {
    return undefined;
  }
}

export function syntaxErrorOffset(code: string): number | undefined {
  try {
    parseScript(code);
    return undefined;
  } catch (error) {
    return (error as { pos?: number }).pos;
  }
}
