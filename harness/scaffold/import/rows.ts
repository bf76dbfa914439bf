import type { Input } from "../../core/case.ts";
import { inputKey } from "../../core/values.ts";
import type { Example } from "../../workspace/examples.ts";
import { inputColumn, outputColumn, textColumn } from "./columns.ts";
import { ImportError, type Imported, type ImportOptions, type Row } from "./imported.ts";
import { showRange } from "./page.ts";

/** A page may list a case twice, but not with two outputs. */
function distinct(examples: Example[], rows: Row[]): Example[] {
  const firstRows = new Map<string, number>();
  return examples.filter(({ input, output }, index) => {
    const earlier = firstRows.get(inputKey(input));
    if (earlier === undefined) return firstRows.set(inputKey(input), index);
    if (inputKey([examples[earlier]?.output]) === inputKey([output])) return false;
    throw new ImportError(
      `lines ${rows[earlier]?.line} and ${rows[index]?.line} give one input two outputs; choose the lines to read with --lines`,
    );
  });
}

function asText(value: unknown): string {
  return Array.isArray(value) ? value.map(asText).join(" ") : String(value);
}

/** Cases that stand one to a row, as examples for a function unless the site takes programs. */
export function importRows(rows: Row[], options: ImportOptions): Imported {
  const { io = "function" } = options;
  const source = `lines ${showRange(rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0)}`;
  const examplesOf = (inputs: Input[], outputs: unknown[]): Example[] =>
    distinct(
      inputs.map((input, index) => ({ name: "", input, output: outputs[index] })),
      rows,
    ).map((example, index) => ({ ...example, name: `sample-${index + 1}` }));
  const lines = (side: "input" | "output"): string[] =>
    textColumn(rows.map((row) => row[side])).map((text) => `${text}\n`);
  if (io === "stdin") return { io, source, examples: examplesOf(lines("input"), lines("output")), notes: [] };
  const inputs = inputColumn(rows, options);
  if (io === "args") {
    const words = inputs.values.map((args) => (args.length === 1 ? args.flat() : args).map(asText));
    return { io, source, examples: examplesOf(words, lines("output")), notes: inputs.notes };
  }
  const outputs = outputColumn(rows, options);
  return {
    io,
    source,
    examples: examplesOf(inputs.values, outputs.values),
    notes: [...inputs.notes, ...outputs.notes],
    compare: outputs.isVerdict ? { truthy: true } : undefined,
  };
}
