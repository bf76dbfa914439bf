import { UserError } from "../core/error.ts";

/** A name for a new puzzle or variant. It becomes a path, and a word of the commands that we suggest. */
export function requirePlainName(name: string, kind: "puzzle" | "variant"): void {
  if (/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+-]{0,79}$/u.test(name) && !name.endsWith(".")) return;
  throw new UserError(
    `"${name}" cannot name a ${kind}: use up to 80 letters, digits, "-", "_" and ".", starting with a letter or digit`,
  );
}
