import { rmSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../core/error.ts";
import type { SiteName } from "../core/sites/index.ts";
import type { Io } from "../core/sites/site.ts";
import { encodeValue } from "../core/values.ts";
import type { Example } from "../workspace/examples.ts";
import { createFile, kindOf, listFolder } from "../workspace/files.ts";
import { draftGenerator } from "./draft/generator.ts";
import type { Imported } from "./import/imported.ts";
import { referenceTemplate, variantTemplate } from "./templates.ts";

export type Blueprint = Pick<Imported, "io" | "examples" | "title" | "url" | "compare" | "limits"> & { site: SiteName };

export interface Scaffolded {
  created: string[];
  /** The user's own files, which stand in for ones that would have been created. */
  kept: string[];
}

type File = [path: string, text: string];

function exampleFiles(folder: string, io: Io, examples: Example[]): File[] {
  if (io === "stdin") {
    return examples.flatMap(({ name, input, output }): File[] => [
      [`${folder}/${name}.in`, input as string],
      ...(output === undefined ? [] : [[`${folder}/${name}.out`, output] as File]),
    ]);
  }
  const lines = examples.map(
    ({ input, output }) => `\n  ${JSON.stringify({ args: encodeValue(input), output: encodeValue(output) })}`,
  );
  return [[`${folder}/examples.json`, `[${lines.join(",")}\n]\n`]];
}

export function requireNewPuzzle(root: string, name: string): void {
  const path = `cases/${name}/puzzle.json`;
  if (kindOf(root, path)) throw new UserError(`${path}: already exists, and is never overwritten; choose another name`);
}

/** Creates all of the files or none. */
function createAll(root: string, files: File[]): void {
  const taken = files.find(([path]) => kindOf(root, path));
  if (taken) throw new UserError(`${taken[0]}: already exists, and is never overwritten`);
  const folders = new Set(
    files.map(([path]) => path.replace(/\/[^/]*$/, "")).filter((folder) => !kindOf(root, folder)),
  );
  const created: string[] = [];
  try {
    for (const [path, text] of files) {
      createFile(root, path, text);
      created.push(path);
    }
  } catch (error) {
    for (const path of [...created, ...folders].filter((made) => kindOf(root, made)))
      rmSync(join(root, path), { recursive: true });
    throw error;
  }
}

export function createPuzzle(root: string, name: string, blueprint: Blueprint): Scaffolded {
  const { io, site, examples, title, url, compare, limits } = blueprint;
  const existing = (stem: string): string | undefined =>
    [`${stem}.ts`, `${stem}.js`].find((path) => kindOf(root, path));
  const reference = existing(`reference/${name}`);
  const generator = existing(`cases/${name}/generate`);
  const variant = listFolder(root, `golfed/${name}`, "file").find((file) => file.endsWith(".js"));
  const config = { title, url, site, io, compare, limits, draftGenerator: generator ? undefined : true };
  const files: File[] = [
    [`cases/${name}/puzzle.json`, `${JSON.stringify(config, null, 2)}\n`],
    ...exampleFiles(`cases/${name}`, io, examples),
  ];
  if (!generator)
    files.push([
      `cases/${name}/generate.ts`,
      draftGenerator(
        io,
        examples.map(({ input }) => input),
      ),
    ]);
  if (!reference) files.push([`reference/${name}.ts`, referenceTemplate(io, examples)]);
  if (!variant) files.push([`golfed/${name}/first.js`, variantTemplate(io, examples)]);
  createAll(root, files);
  return {
    created: files.map(([path]) => path),
    kept: [generator, reference, variant && `golfed/${name}/${variant}`].filter((path) => path !== undefined),
  };
}
