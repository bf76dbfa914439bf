import { types } from "node:util";
import type { Case } from "../core/case.ts";
import type { Io } from "../core/sites/site.ts";
import { answerName, answerScript } from "../syntax/function-answer.ts";
import { tryParse } from "../syntax/parse.ts";
import type { Demo } from "./permalink.ts";

// The code's field holds exactly the answer, so that the runner's byte count is right and readers can edit it.
// Headers and footers keep to the syntax of Node 11, for TIO.

/** A post has a size limit, and its link is part of it. */
const MAX_EXAMPLES_LENGTH = 12_000;

/** Turns the code into the string `source`, without running it and without escaping it. */
const QUOTING = { header: "const source = String(function () {", footer: '}).replace(/^.*\\n|\\n}$/g, "");' };

function sourceOf(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (Array.isArray(value)) return `[${value.map(sourceOf).join(", ")}]`;
  if (types.isDate(value)) return `new Date(${value.getTime()})`;
  if (types.isSet(value) || types.isMap(value))
    return `new ${types.isSet(value) ? "Set" : "Map"}(${sourceOf([...value])})`;
  const keyOf = (key: string): string => (key === "__proto__" ? '["__proto__"]' : JSON.stringify(key));
  return `{${Object.entries(value)
    .map(([key, item]) => `${keyOf(key)}: ${sourceOf(item)}`)
    .join(", ")}}`;
}

function withinLimit(examples: Case[]): Case[] {
  let length = 0;
  return examples.filter(({ input }) => {
    const added = sourceOf(input).length + 20;
    if (length + added > MAX_EXAMPLES_LENGTH) return false;
    length += added;
    return true;
  });
}

function unusedName(wanted: string, code: string): string {
  return code.split(/[^\w$]/).includes(wanted) ? unusedName(wanted === "f" ? "answer" : `${wanted}_`, code) : wanted;
}

/** A header, and the start of a footer, that leave the answer's function in the constant `name`. */
function binding(code: string, name: string): { header: string; footer: string } {
  const own = answerName(code);
  if (own) return { header: "", footer: `;const ${name} = ${own};` };
  const bound = tryParse(`const ${name} =\n${code}\n;`)?.body.filter(({ type }) => type !== "EmptyStatement");
  const [first] = bound ?? [];
  if (bound?.length === 1 && first?.type === "VariableDeclaration" && first.declarations.length === 1) {
    return { header: `const ${name} =`, footer: ";" };
  }
  // Helpers come first, so the function is the value of the last statement.
  if (tryParse(code)) return { header: QUOTING.header, footer: `${QUOTING.footer}\nconst ${name} = eval(source);` };
  return { header: "/*", footer: `*/\nconst ${name} = eval(${JSON.stringify(answerScript(code))});` };
}

/** `console.log` cuts long and deep lists short. */
function printed(call: string, expected: unknown): string {
  if (typeof expected !== "object" || expected === null) return `console.log(${call});`;
  const isJson = !/\bnew (Set|Map|Date)\(|\dn\b|NaN|Infinity|undefined/.test(
    sourceOf(expected).replace(/"(\\.|[^"\\])*"/g, ""),
  );
  return isJson
    ? `console.log(JSON.stringify(${call}));`
    : `console.dir(${call}, { depth: null, maxArrayLength: null });`;
}

function functionDemo(code: string, examples: Case[], groups: number[]): Demo {
  const name = unusedName("f", code);
  const { header, footer } = binding(code, name);
  const calls = examples.map(({ input, expected }) => {
    const rest = (input as unknown[]).map(sourceOf);
    const lists = [...groups.map((size) => rest.splice(0, size)), rest];
    return printed(name + lists.map((list) => `(${list.join(", ")})`).join(""), expected);
  });
  return { header, code, footer: [footer, ...calls].join("\n"), input: "" };
}

const listOf = (examples: Case[]): string => `[\n${examples.map(({ input }) => `  ${sourceOf(input)},\n`).join("")}]`;

function stdinDemo(code: string, examples: Case[]): Demo {
  // A module cannot be quoted in a function, so it runs as it is, on the first example.
  if (examples.length < 2 || !tryParse(code))
    return { header: "", code, footer: "", input: (examples[0]?.input as string) ?? "" };
  const footer = `${QUOTING.footer}
const fs = require("fs"), folder = fs.mkdtempSync(require("os").tmpdir() + "/golf-");
fs.writeFileSync(folder + "/Main.cjs", source);
for (const input of ${listOf(examples)}) {
  fs.writeFileSync(folder + "/input", input);
  const stdio = [fs.openSync(folder + "/input", "r"), "pipe", "inherit"];
  const { stdout } = require("child_process").spawnSync(process.execPath, [folder + "/Main.cjs"], { stdio });
  console.log(String(stdout).replace(/\\n$/, ""));
}`;
  return { header: QUOTING.header, code, footer, input: "" };
}

function argsDemo(code: string, examples: Case[]): Demo {
  const footer = `${QUOTING.footer}
const write = (...items) => void process.stdout.write(items.map(String).join(" "));
const print = (...items) => write(items.map(String).join(" ") + "\\n");
for (const args of ${listOf(examples)}) {
  const world = require("vm").createContext({ write, print, console: { log: print } });
  require("vm").runInContext("arguments = " + JSON.stringify(args) + ";" + source, world);
}`;
  return { header: QUOTING.header, code, footer, input: "" };
}

/** A program that runs the answer on the examples, as many as fit. `groups` says how a function is curried. */
export function demoOf(io: Io, code: string, examples: Case[], groups: number[]): Demo {
  const shown = withinLimit(examples);
  if (io === "function") return functionDemo(code, shown, groups);
  return io === "stdin" ? stdinDemo(code, shown) : argsDemo(code, shown);
}
