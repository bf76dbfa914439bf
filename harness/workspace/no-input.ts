import type { Example } from "./examples.ts";

const COMMENT = /\/\*.*?\*\/|^\s*\/\/.*?$/gms;

/** Whether a module's default export plainly reads no argument. Where the text leaves any doubt, it is taken to. */
function readsNoArgument(source: string): boolean {
  const code = source.replace(COMMENT, "");
  const name = /export\s+default\s+([\w$]+)\s*;?\s*$/m.exec(code)?.[1]?.replaceAll("$", "\\$");
  const head = name
    ? String.raw`(?:function\s+${name}|\b${name}\s*=)`
    : String.raw`export\s+default(?:\s+function\s*[\w$]*)?`;
  const signature = new RegExp(String.raw`${head}\s*\(\s*(?:([\w$]+)\s*(?::[\w\s[\]]+)?)?\)`).exec(code);
  if (!signature || /\barguments\b/.test(code)) return false;
  const [, parameter] = signature;
  return !parameter || code.split(/[^\w$]+/).filter((word) => word === parameter).length === 1;
}

export function takesNoInput(examples: Example[], reference: string | undefined): boolean {
  if (examples.some(({ input }) => (typeof input === "string" ? input.trim() : input).length > 0)) return false;
  return reference === undefined ? examples.length > 0 : readsNoArgument(reference);
}
