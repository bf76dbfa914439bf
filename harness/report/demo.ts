import type { Case } from "../core/case.ts";
import { callWith } from "../core/conventions/call.ts";
import { type Form, isEndless } from "../core/conventions/convention.ts";
import { channelOf, give, ioOf } from "../core/conventions/form.ts";
import { indexIn } from "../core/sequence.ts";
import type { Io } from "../core/sites/site.ts";
import { sourceOf } from "../core/source.ts";
import { D8_SHELL } from "../runner/child/d8-shell.ts";
import { answerName, answerScript } from "../syntax/function-answer.ts";
import { tryParse } from "../syntax/parse.ts";
import type { Demo } from "./permalink.ts";

// The code's field holds exactly the answer, so that the runner's byte count is right and readers can edit it.
// Headers and footers keep to the syntax of Node 11, for TIO.

/** In order of preference. */
type Demos = [Demo, ...Demo[]];

/** A post has a size limit, and its link is part of it. */
const MAX_EXAMPLES_LENGTH = 12_000;

/** Turns the code into the string `source`, without running it and without escaping it. */
const QUOTING = { header: "const source = String(function () {", footer: '}).replace(/^.*\\n|\\n}$/g, "");' };

const canQuote = (code: string): boolean => tryParse(`${QUOTING.header}\n${code}\n${QUOTING.footer}`) !== undefined;

export function withinLimit(examples: Case[]): Case[] {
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

/** A header, and the start of a footer, that leave the answer's function in a constant. */
type Binding = Pick<Demo, "header" | "footer">;

/** The customary `const f =`, for code that means the same in a file as in the global scope where it was checked. */
function plainBinding(code: string, name: string): Binding | undefined {
  if (/\b(this|global|globalThis|Function|constructor)\b/.test(code)) return undefined;
  const own = answerName(code);
  if (own) return { header: "", footer: `;const ${name} = ${own};` };
  const bound = tryParse(`const ${name} =\n${code}\n;`)?.body.filter(({ type }) => type !== "EmptyStatement");
  const [first] = bound ?? [];
  const isOneValue = bound?.length === 1 && first?.type === "VariableDeclaration" && first.declarations.length === 1;
  return isOneValue ? { header: `const ${name} =`, footer: ";" } : undefined;
}

/** Runs the code as the check did: as a global script, whose last statement gives the function. */
function scriptBinding(code: string, name: string): Binding {
  const script = answerScript(code);
  const define = (source: string): string =>
    `Object.assign(global, { require, module, exports });\nconst ${name} = require("vm").runInThisContext(${source});`;
  if (canQuote(code) && script.startsWith(code)) {
    const source = script === code ? "source" : `source + ${JSON.stringify(script.slice(code.length))}`;
    return { header: QUOTING.header, footer: `${QUOTING.footer}\n${define(source)}` };
  }
  return { header: "/*", footer: `*/\n${define(JSON.stringify(script))}` };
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

/** Statements that call a function in its form, and show its result from wherever it leaves that. */
function shownCall(name: string, form: Form, { input, expected }: Case): string {
  const channel = channelOf(form);
  const args = (input as unknown[]).map(sourceOf);
  const call = callWith(name, form, args);
  // What it gives may be a list or a BigInt where the reference's is not.
  const shown = (value: string): string =>
    form.some((use) => use.name !== "curried")
      ? `console.dir(${value}, { depth: null, maxArrayLength: null });`
      : printed(value, expected);
  if (typeof channel === "number")
    return `{ const argument = ${args[channel]}; ${callWith(name, form, args.with(channel, "argument"))}; ${shown("argument")} }`;
  if (channel === "returned") return shown(call);
  if (channel === "ending") return `try { ${call}; console.log("no error"); } catch (error) { console.log("error"); }`;
  if (channel === "endless-yielded")
    return `{ const terms = ${call}; for (let left = ${Number((input as unknown[])[0])}; left-- > 0; ) ${shown("terms.next().value")} }`;
  return `try { ${call}; } catch (error) { console.error(String(error)); }${channel === "printed" ? "\nconsole.log();" : ""}`;
}

function functionDemos(code: string, examples: Case[], form: Form): Demos {
  const name = unusedName("f", code);
  const calls = examples.map((example) => shownCall(name, form, example));
  const demoWith = ({ header, footer }: Binding): Demo => ({
    header,
    code,
    footer: [footer, ...calls].join("\n"),
    input: "",
  });
  const plain = plainBinding(code, name);
  const asScript = demoWith(scriptBinding(code, name));
  return plain ? [demoWith(plain), asScript] : [asScript];
}

const listOf = (examples: Case[]): string => `[\n${examples.map(({ input }) => `  ${sourceOf(input)},\n`).join("")}]`;

function stdinDemo(code: string, examples: Case[], showsStatus: boolean): Demo {
  // A module cannot be quoted in a function, so it runs as it is, on the first example.
  if (examples.length < 2 || !canQuote(code))
    return { header: "", code, footer: "", input: (examples[0]?.input as string) ?? "" };
  const footer = `${QUOTING.footer}
const fs = require("fs"), folder = fs.mkdtempSync(require("os").tmpdir() + "/golf-");
fs.writeFileSync(folder + "/Main.cjs", source);
for (const input of ${listOf(examples)}) {
  fs.writeFileSync(folder + "/input", input);
  const stdio = [fs.openSync(folder + "/input", "r"), "pipe", "inherit"];
  const { stdout, status } = require("child_process").spawnSync(process.execPath, [folder + "/Main.cjs"], { stdio });
  console.log(${showsStatus ? 'status ? "error" : "no error"' : 'String(stdout).replace(/\\n$/, "")'});
}`;
  return { header: QUOTING.header, code, footer, input: "" };
}

function argsDemo(code: string, examples: Case[]): Demo {
  const footer = `${QUOTING.footer}
// A model of V8's shell, where code.golf runs answers.
const shell = ${JSON.stringify(D8_SHELL.replace(/\n +/g, "\n"))};
const vm = require("vm"), QUIT = {};
process.on("unhandledRejection", (reason) => reason === QUIT || console.error(reason));
(async () => {
  for (const args of ${listOf(examples).replaceAll("\n", "\n  ")}) {
    const world = vm.createContext(vm.constants && vm.constants.DONT_CONTEXTIFY);
    const tasks = [() => vm.runInContext(source, world)];
    let output = "", hasQuit = false;
    const write = (text) => { if (hasQuit) throw QUIT; output += text; };
    const quit = () => { hasQuit = true; throw QUIT; };
    const lack = (feature) => { throw new Error(feature + " is not modelled"); };
    vm.runInContext(shell, world)(true, write, quit, (task) => tasks.push(task), lack);
    vm.runInContext("arguments = " + JSON.stringify(args), world);
    while (tasks.length > 0 && !hasQuit) {
      try { tasks.shift()(); } catch (error) { if (!hasQuit) console.error(error), process.exitCode = 1; }
      await new Promise(setImmediate);
    }
    console.log(output.replace(/\\n$/, ""));
  }
})();`;
  return { header: QUOTING.header, code, footer, input: "" };
}

/** Programs that run the answer on the examples, in its form. */
export function demosOf(own: Io, code: string, cases: Case[], form: Form): Demos {
  const [io, channel] = [ioOf(form, own), channelOf(form)];
  const given = cases.map((one) => ({ ...one, input: give(form, one.input) }));
  // An endless answer is run once, for the most terms that an example asks for.
  const examples = isEndless(channel)
    ? given.sort((one, other) => indexIn(other.input) - indexIn(one.input)).slice(0, 1)
    : given;
  if (io === "function") return functionDemos(code, examples, form);
  if (io === "args") return [argsDemo(code, examples)];
  return [stdinDemo(code, isEndless(channel) ? [] : examples, channel === "ending")];
}
