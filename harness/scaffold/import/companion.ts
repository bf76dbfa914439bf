import * as v from "valibot";
import { parseJson } from "../../workspace/json.ts";
import { ImportError, type Imported } from "./imported.ts";

const problemSchema = v.object({
  name: v.nullish(v.string()),
  url: v.nullish(v.string()),
  interactive: v.nullish(v.boolean()),
  timeLimit: v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(600_000))),
  memoryLimit: v.nullish(v.pipe(v.number(), v.minValue(0))),
  tests: v.array(v.object({ input: v.string(), output: v.string() })),
});

export const isCompanionJson = (page: string): boolean =>
  /^\s*(```.*\s*)?\{\s*"/.test(page) && /"tests"\s*:/.test(page);

/** The JSON that the Competitive Companion browser extension sends. */
export function importCompanion(page: string, path: string): Imported {
  const { name, url, interactive, timeLimit, memoryLimit, tests } = parseJson(
    page.replace(/^```.*/gm, ""),
    path,
    problemSchema,
  );
  if (interactive) throw new ImportError("the problem is interactive, and only fixed inputs can be judged");
  if (tests.length === 0) throw new ImportError('its "tests" are empty');
  const fileText = (text: string): string => text.replaceAll("\r\n", "\n").replace(/(?<=[^\n])$/, "\n");
  return {
    io: "stdin",
    examples: tests.map(({ input, output }, index) => ({
      name: `sample-${index + 1}`,
      input: fileText(input),
      output: fileText(output),
    })),
    source: "Competitive Companion's JSON",
    notes: [],
    title: name ?? undefined,
    url: url ?? undefined,
    limits: {
      timeMs: timeLimit ? Math.ceil(timeLimit) : undefined,
      memoryMb: memoryLimit ? Math.min(Math.max(memoryLimit, 16), 16_384) : undefined,
    },
  };
}
