import { UserError } from "../core/error.ts";
import { byteCount, charCount } from "../core/size.ts";
import { plural } from "../core/text.ts";
import { CURRIED_HEADER } from "../golfer/formula/table.ts";
import { searchFormula } from "../minify/formula.ts";
import { formulaLine, tableLines } from "../report/formula.ts";
import { importTable } from "../scaffold/import/formula-table.ts";
import type { ImportOptions } from "../scaffold/import/imported.ts";
import { MAX_PAGE_BYTES } from "../scaffold/import/index.ts";
import { readSource, sourceName } from "./input.ts";
import { onInterrupt } from "./interrupt.ts";
import { printCode, printJson, tell } from "./output.ts";
import { Progress } from "./progress.ts";

interface Flags extends ImportOptions {
  time: number;
  loose?: boolean;
  truthy?: boolean;
  json?: boolean;
}

export async function formula(path: string, { time, loose, truthy, json, ...reading }: Flags): Promise<void> {
  const askedAt = Date.now();
  const bytes = await readSource(path, MAX_PAGE_BYTES);
  // Time spent waiting for a paste is not the search's.
  const deadline = performance.timeOrigin + time * 1000 + (Date.now() - askedAt);
  const { table, notes } = importTable(bytes, sourceName(path), truthy ? "truthy" : loose ? "loose" : "exact", reading);
  tell(tableLines(table, notes));
  const [interruption, progress] = [new AbortController(), new Progress()];
  onInterrupt(() => interruption.abort());
  const onProgress = (size: number): void =>
    progress.update(`${plural(size, "byte")} so far, ${Math.max(Math.ceil((deadline - Date.now()) / 1000), 0)} s left`);
  const code = await searchFormula(table, { deadline, signal: interruption.signal, onProgress }).finally(() =>
    progress.clear(),
  );
  if (code === undefined)
    throw new UserError(
      `${sourceName(path)}: found no function that gives every row; use numbers, text, booleans and lists of them`,
    );
  tell([formulaLine(code, table)]);
  const [{ rows, equality }, curried] = [table, code.startsWith(CURRIED_HEADER)];
  if (json)
    printJson({ code, bytes: byteCount(code), chars: charCount(code), curried, rows: rows.length, equality, notes });
  else printCode(code);
}
