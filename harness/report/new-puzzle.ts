import { plural, printable, shortened, showValue } from "../core/text.ts";
import type { Blueprint, Scaffolded } from "../scaffold/create.ts";
import type { Imported } from "../scaffold/import/imported.ts";
import type { Colours } from "./colours.ts";
import { showInput } from "./failure.ts";
import { textTable } from "./table.ts";

const MAX_SHOWN = 30;
const CELL_LENGTH = 48;

function importedLines({ examples, source, notes }: Imported, colours: Colours): string[] {
  const rows = examples
    .slice(0, MAX_SHOWN)
    .map((example) => [
      shortened(showInput(example.input), CELL_LENGTH),
      colours.dim("->"),
      "output" in example ? shortened(showValue(example.output), CELL_LENGTH) : colours.dim("(from the reference)"),
    ]);
  return [
    `Imported ${plural(examples.length, "example")} from ${source}:`,
    ...textTable(rows, ["left", "left", "left"]).map((line) => `  ${line}`),
    ...(examples.length > MAX_SHOWN ? [`  and ${examples.length - MAX_SHOWN} more`] : []),
    ...notes.map((note) => colours.yellow(`note: ${printable(note)}`)),
    "",
  ];
}

export interface NewPuzzle extends Scaffolded {
  name: string;
  blueprint: Blueprint;
  imported: Imported | undefined;
}

export function newPuzzleReport({ name, blueprint, imported, created, kept }: NewPuzzle, colours: Colours): string {
  const samples = created.filter((path) => /\.(in|out)$/.test(path));
  const listed = samples.length > 6 ? created.filter((path) => !samples.includes(path)) : created;
  return [
    ...(imported ? importedLines(imported, colours) : []),
    `Created ${colours.bold(name)} (site ${blueprint.site}, io ${blueprint.io}):`,
    ...listed.map((path) => `  ${printable(path)}`),
    ...(listed === created ? [] : [`  cases/${name}/*.in, *.out (${samples.length} files)`]),
    ...kept.map((path) => `  ${printable(path)} ${colours.dim("(yours, kept)")}`),
    "",
    imported
      ? `Next: run "golf watch ${name}" and golf. Write the reference to be checked on generated inputs too.`
      : `Next: write the reference or list examples, then run "golf watch ${name}".`,
  ].join("\n");
}
