import { UserError } from "../../core/error.ts";
import type { SiteName } from "../../core/sites/index.ts";
import { arrowTable } from "./arrow-table.ts";
import { importCompanion, isCompanionJson } from "./companion.ts";
import { ImportError, type Imported, type ImportOptions } from "./imported.ts";
import { importJudgePage, refuseFlattenedSamples } from "./judge-page.ts";
import { gridRows, labelledRows, verdictRows } from "./labelled.ts";
import { decodePage, type Line, pageLines, plainSpaces } from "./page.ts";
import { importRows } from "./rows.ts";
import { importTestFolder } from "./test-folder.ts";

export const MAX_PAGE_BYTES = 8 * 2 ** 20;

const SITE_SIGNS: [SiteName, RegExp][] = [
  ["atcoder", /atcoder/i],
  ["paiza", /paiza|入力される値|期待する出力/i],
  ["cgcc", /code[- ]golf|codegolf\.stackexchange/i],
];

function importLines(lines: Line[], options: ImportOptions): Imported {
  const samples = options.arrow === undefined ? importJudgePage(lines, options, false) : undefined;
  if (samples) return samples;
  const table = arrowTable(lines, options);
  const rows = [table.rows, labelledRows(lines), verdictRows(lines), gridRows(lines)].reduce((most, found) =>
    found.length > most.length ? found : most,
  );
  // A lone arrow in a judge's statement is no table.
  const plainSamples = rows.length < 2 ? importJudgePage(lines, options, true) : undefined;
  if (plainSamples) return plainSamples;
  if (rows.length > 0) {
    const imported = importRows(rows, options);
    return { ...imported, notes: [...(rows === table.rows ? table.notes : []), ...imported.notes] };
  }
  refuseFlattenedSamples(lines);
  throw new ImportError(
    'found no examples: expected "input -> output" lines or "Sample Input 1" headings; name the lines with --lines, or another separator with --arrow',
  );
}

function roundingNotes({ examples }: Imported): string[] {
  if (!examples.some(({ output }) => /(?<![\w.])\d+\.\d{4,}(?![\w.])/.test(String(output)))) return [];
  return ['outputs have long decimals; if rounding is allowed, add "compare": { "tolerance": 1e-6 } to puzzle.json'];
}

function named(path: string, read: () => Imported): Imported {
  try {
    return read();
  } catch (error) {
    throw error instanceof ImportError ? new UserError(`${path}: ${error.message}`) : error;
  }
}

/** Finds the examples in a copied page. `path` names it in errors. */
export function importPage(bytes: Uint8Array, path: string, options: ImportOptions = {}): Imported {
  const page = plainSpaces(decodePage(bytes, path));
  const imported = named(path, () =>
    isCompanionJson(page) ? importCompanion(page, path) : importLines(pageLines(page, options.lines), options),
  );
  const site =
    imported.io === "stdin" ? SITE_SIGNS.find(([, sign]) => sign.test(imported.url ?? page))?.[0] : undefined;
  return { ...imported, site, notes: [...imported.notes, ...roundingNotes(imported)] };
}

export function importFolder(root: string, path: string): Imported {
  return named(path, () => importTestFolder(root, path));
}
