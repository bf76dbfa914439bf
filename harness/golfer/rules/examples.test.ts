import { format, inspect } from "node:util";
import { createContext, runInContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { parseScript, tryParse } from "../../syntax/parse.ts";
import { printProgram } from "../../syntax/print.ts";
import { applySplices } from "../../syntax/splice.ts";
import { Tree } from "../../syntax/tree.ts";
import { RULES } from "./index.ts";

const tight = (code) => printProgram(parseScript(code));

function rewritesOf(rule, code) {
  const tree = new Tree(tight(code));
  const programs = [...rule.find(tree)].map((splice) => tryParse(applySplices(tree.code, [splice])));
  return programs.filter(Boolean).map(printProgram);
}

/** Only catches a hang. */
const TIMEOUT_MS = 2000;

/** Values from two contexts have different prototypes, so they are compared as text that shows their types. */
const shown = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });

/** Stand-ins for the input and output of Node and d8, and the helpers that log. */
function hostFor(stdin, output, log) {
  const write = (text) => void output.push(text);
  const print = (...values) => write(`${format(...values)}\n`);
  const read = (encoding) => (encoding ? stdin.toString(encoding) : Buffer.from(stdin));
  const logger =
    (name) =>
    (...args) => {
      log.push(`${name}${shown(args)}`);
      return args[0];
    };
  return {
    g: logger("g"),
    h: logger("h"),
    print,
    console: { log: print },
    process: { stdout: { write }, stdin: { some: (visit) => void visit(read()) } },
    require: () => ({ readFileSync: (_, encoding) => read(encoding) }),
    Buffer: (source) => Buffer.from(source),
  };
}

const CALL_CURRIED = `(f, ...args) => {
  while (args.length > 0) f = f(...args.splice(0, f.length || args.length));
  return f;
}`;

/** Runs code in a fresh context. `variables` holds those of the set-up that it changed. */
function observe(code, input, hasValue) {
  const { given = "", calls, curried, stdin, trimsOutput } = typeof input === "string" ? { given: input } : input;
  const [output, log] = [[], []];
  const context = createContext(hostFor(stdin, output, log));
  const run = (script) => runInContext(script, context, { timeout: TIMEOUT_MS });
  const host = { ...context };
  run(given);
  const stated = Object.keys(context).filter((name) => !(name in host) || context[name] !== host[name]);
  const variables = () => stated.map((name) => `${name}=${shown(context[name])}`);
  const initial = variables();

  const last = parseScript(code).body.at(-1);
  context.$value = run(last.type === "FunctionDeclaration" ? `${code};${last.id.name}` : code);
  if (!calls && typeof context.$value === "function") throw new Error("a function needs calls");
  const call = (args) => run(curried ? `(${CALL_CURRIED})($value,${args})` : `$value(${args})`);
  const values = calls?.map((args) => shown(call(args))) ?? [shown(hasValue ? context.$value : undefined)];
  return {
    values,
    output: trimsOutput ? output.join("").trimEnd() : output.join(""),
    log,
    variables: variables().filter((variable) => !initial.includes(variable)),
  };
}

function expectAgreement(before, after, ...inputs) {
  const hasValue = parseScript(before).body.at(-1).type === "ExpressionStatement";
  const observations = inputs.flatMap((input) => {
    const expected = observe(before, input, hasValue);
    expect(observe(after, input, hasValue), `on ${JSON.stringify(input)}`).toEqual(expected);
    return Object.values(expected).flat();
  });
  if (observations.every((seen) => seen === "" || seen === "undefined")) throw new Error("nothing was observed");
}

describe.each(RULES)("$name", (rule) => {
  test.each(rule.examples)("%s becomes %s", (before, after) => {
    expect(rewritesOf(rule, before)).toContain(tight(after));
  });

  test.each(rule.examples)("%s runs like %s", expectAgreement);
});

test.each([
  ["another type", /deeply equal/, "n>1", "+(n>1)", "n=2"],
  ["a difference on a later input", /deeply equal/, "n<=1", "n<1", "n=0", "n=1"],
  ["another result of a call", /deeply equal/, "n=>n*2", "n=>n+2", { calls: ["2", "3"] }],
  ["another log", /deeply equal/, "g(1),0", "h(1),0", ""],
  ["other output", /deeply equal/, 'process.stdout.write("a")', 'print("a")', ""],
  ["another final value", /deeply equal/, "l[0]", "l.pop()", "l=[1]"],
  ["code that throws", /not defined/, "n", "n", ""],
  ["a function that is not called", /needs calls/, "n=>1", "n=>2", ""],
  ["code that shows nothing", /nothing was observed/, "for(x of l)g(x)", "l.map(g)", "l=[]"],
])("running an example catches %s", (_, message, ...example) => {
  expect(() => expectAgreement(...example)).toThrow(message);
});

test("every rule has an example and a name of its own", () => {
  expect(RULES.filter(({ examples }) => examples.length === 0)).toEqual([]);
  expect(new Set(RULES.map(({ name }) => name)).size).toBe(RULES.length);
});
