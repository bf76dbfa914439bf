import { basename, join } from "node:path";
import { readExamples } from "../../workspace/examples.ts";
import { ImportError, type Imported } from "./imported.ts";

/** `NAME.in` and `NAME.out` as online-judge-tools writes them, in the folder or in its `test`. */
export function importTestFolder(root: string, path: string): Imported {
  const here = readExamples(root, join(path, "."), "stdin");
  const found = here.length > 0 ? here : readExamples(root, join(path, "test"), "stdin");
  if (found.length === 0) throw new ImportError("no NAME.in files here or in its test folder");
  const examples = found.map((example) => ({ ...example, name: basename(example.name, ".in") }));
  const open = examples.filter((example) => !("output" in example)).map(({ name }) => `${name}.in`);
  return {
    io: "stdin",
    examples,
    source: "a folder of tests",
    notes: open.length > 0 ? [`no .out for ${open.join(", ")}, so the reference will supply it`] : [],
  };
}
