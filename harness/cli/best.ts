import { UserError } from "../core/error.ts";
import { byteCount, charCount } from "../core/size.ts";
import { plural, printable } from "../core/text.ts";
import { textTable } from "../report/table.ts";
import { type Best, bestsPath, readBests, standingBests } from "../workspace/bests.ts";
import { createFile } from "../workspace/files.ts";
import { requirePlainName } from "../workspace/names.ts";
import { findPuzzle } from "../workspace/puzzle.ts";
import { variantPath } from "../workspace/variants.ts";
import { print, printCode } from "./output.ts";

function historyLines(bests: Best[]): string[] {
  const rows = bests.map(({ code, variant, at, withdrawn }) => [
    String(byteCount(code)),
    String(charCount(code)),
    printable(variant),
    printable(at.replace(/T(\d\d:\d\d).*/, " $1")),
    withdrawn ? "failed a later check" : "",
  ]);
  return textTable(
    [["bytes", "chars", "variant", "when (UTC)", ""], ...rows],
    ["right", "right", "left", "left", "left"],
  );
}

export function best(typed: string, { list, bytes, save }: { list?: boolean; bytes?: number; save?: string }): void {
  const puzzle = findPuzzle(process.cwd(), typed);
  const bests = readBests(puzzle);
  if (bests.length === 0)
    throw new UserError(`${bestsPath(puzzle)}: nothing is remembered yet; "golf watch" remembers each new best`);
  if (list) {
    print(historyLines(bests).join("\n"));
    return;
  }
  const chosen =
    bytes === undefined ? standingBests(puzzle)[0] : bests.findLast(({ code }) => byteCount(code) === bytes);
  if (!chosen) {
    const wanted = bytes === undefined ? "still passes" : `has ${plural(bytes, "byte")}`;
    throw new UserError(`${bestsPath(puzzle)}: no remembered best ${wanted}; --list shows them`);
  }
  if (save === undefined) {
    printCode(chosen.code);
    return;
  }
  const name = save.replace(/\.js$/, "");
  requirePlainName(name, "variant");
  createFile(puzzle.root, variantPath(puzzle, name), `${chosen.code}\n`);
  print(`Restored ${plural(byteCount(chosen.code), "byte")} to ${printable(variantPath(puzzle, name))}`);
}
