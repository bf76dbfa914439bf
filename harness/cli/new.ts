import { UserError } from "../core/error.ts";
import { SITES, type SiteName } from "../core/sites/index.ts";
import type { Io } from "../core/sites/site.ts";
import { coloursFor } from "../report/colours.ts";
import { newPuzzleReport } from "../report/new-puzzle.ts";
import { createPuzzle, requireNewPuzzle } from "../scaffold/create.ts";
import type { Imported, ImportOptions } from "../scaffold/import/imported.ts";
import { importFolder, importPage, MAX_PAGE_BYTES } from "../scaffold/import/index.ts";
import { kindOf } from "../workspace/files.ts";
import { requirePlainName } from "../workspace/names.ts";
import { readSource, sourceName } from "./input.ts";
import { print } from "./output.ts";

const USUAL_SITES: Record<Io, SiteName> = { function: "cgcc", stdin: "atcoder", args: "code.golf" };

async function importFrom(path: string, options: ImportOptions): Promise<Imported> {
  if (path !== "-" && kindOf("", path) === "folder") return importFolder("", path);
  if (/\.(in|out)$/.test(path)) throw new UserError(`${path}: is one half of a test; give --from its folder`);
  return importPage(await readSource(path, MAX_PAGE_BYTES), sourceName(path), options);
}

export async function newPuzzle(
  name: string,
  options: ImportOptions & { site?: SiteName; from?: string },
): Promise<void> {
  const root = process.cwd();
  requirePlainName(name, "puzzle");
  requireNewPuzzle(root, name);
  const wantedIo = options.io ?? (options.site && SITES[options.site].ios[0]);
  const imported =
    options.from === undefined ? undefined : await importFrom(options.from, { ...options, io: wantedIo });
  const io = imported?.io ?? wantedIo ?? "function";
  const site = options.site ?? imported?.site ?? USUAL_SITES[io];
  if (options.io && options.io !== io) {
    throw new UserError(`${options.from}: holds samples of standard input, which do not fit --io ${options.io}`);
  }
  if (!SITES[site].ios.includes(io)) {
    throw new UserError(`--site ${site} takes io "${SITES[site].ios.join('" or "')}", and this puzzle has "${io}"`);
  }
  if (imported && io === "stdin" && !options.site && !imported.site) {
    imported.notes.push(`the source names no site, so ${site}'s rules apply; --site chooses another`);
  }
  const blueprint = { examples: [], ...imported, io, site };
  print(
    newPuzzleReport({ name, blueprint, imported, ...createPuzzle(root, name, blueprint) }, coloursFor(process.stdout)),
  );
}
