import * as v from "valibot";
import type { Input } from "../core/case.ts";
import { messageOf, UserError } from "../core/error.ts";
import type { Io } from "../core/sites/site.ts";
import { decodeValue } from "../core/values.ts";
import { kindOf, listFolder, readText } from "./files.ts";
import { parseJson } from "./json.ts";

export interface Example {
  /** Where it is listed, for messages. */
  name: string;
  input: Input;
  /** Absent when only the reference knows it. */
  output?: unknown;
}

const SCHEMAS = {
  function: v.array(v.object({ args: v.array(v.unknown()), output: v.unknown() })),
  args: v.array(v.object({ args: v.array(v.string()), output: v.string() })),
};

/** The text of an `examples.json`. */
export function parseExamples(text: string, path: string, io: "function" | "args"): Example[] {
  return parseJson(text, path, SCHEMAS[io]).map(({ args, output }, index) => {
    const name = `${path} #${index + 1}`;
    try {
      return { name, input: args.map(decodeValue), output: decodeValue(output) };
    } catch (error) {
      throw new UserError(`${name}: ${messageOf(error)}`);
    }
  });
}

function readFilePairs(root: string, folder: string): Example[] {
  const files = listFolder(root, folder, "file");
  const orphan = files.find((file) => file.endsWith(".out") && !files.includes(file.replace(/out$/, "in")));
  if (orphan) throw new UserError(`${folder}/${orphan}: has no ${orphan.replace(/out$/, "in")} beside it`);
  return files
    .filter((file) => file.endsWith(".in"))
    .map((file) => {
      const example = { name: `${folder}/${file}`, input: readText(root, `${folder}/${file}`) };
      const outputFile = file.replace(/in$/, "out");
      return files.includes(outputFile) ? { ...example, output: readText(root, `${folder}/${outputFile}`) } : example;
    });
}

export function readExamples(root: string, folder: string, io: Io): Example[] {
  if (io === "stdin") return readFilePairs(root, folder);
  const path = `${folder}/examples.json`;
  return kindOf(root, path) ? parseExamples(readText(root, path), path, io) : [];
}
