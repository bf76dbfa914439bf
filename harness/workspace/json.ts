import * as v from "valibot";
import { messageOf, UserError } from "../core/error.ts";
import { readText } from "./files.ts";

function describeSyntaxError(text: string, error: unknown): string {
  if (text.trim() === "") return "the file is empty";
  const message = messageOf(error).replace(/\s+/g, " ");
  return message.replace(/ in JSON at position (\d+).*/, (_, position: string) => {
    return ` on line ${text.slice(0, Number(position)).split("\n").length}`;
  });
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (!path) return `expected ${issue.expected ?? "another value"} at the top level`;
  if (issue.expected === "never") return `unknown key "${path}"`;
  if (issue.received === "undefined") return `"${path}" is missing`;
  return `"${path}": ${issue.message.replace(/^Invalid \w+: Expected/, "expected")}`;
}

export function readJson<Schema extends v.GenericSchema>(
  root: string,
  path: string,
  schema: Schema,
): v.InferOutput<Schema> {
  return parseJson(readText(root, path), path, schema);
}

export function parseJson<Schema extends v.GenericSchema>(
  text: string,
  path: string,
  schema: Schema,
): v.InferOutput<Schema> {
  let data: unknown;
  try {
    data = JSON.parse(text.trim() === "" ? "" : text);
  } catch (error) {
    throw new UserError(`${path}: not valid JSON: ${describeSyntaxError(text, error)}`);
  }
  return validated(data, path, schema);
}

/** `source` is what an error names: a file, or a call. */
export function validated<Schema extends v.GenericSchema>(
  data: unknown,
  source: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new UserError(`${source}: ${describeIssue(result.issues[0])}`);
  return result.output;
}
