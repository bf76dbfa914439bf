// Runs on Bun, Deno and other Nodes, so it keeps to what they share and imports none of the sandbox.
import { readFileSync, writeSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { dirname, resolve } from "node:path";
import process from "node:process";
import { format } from "node:util";
import { isPrinting } from "../../core/conventions/convention.ts";
import { decodeValue, encodeValue } from "../../core/values.ts";
import { type EngineLine, type EngineRequest, OUTCOME_MARK } from "../engine-protocol.ts";
import { ANSWER_FILE, describeThrown, type Outcome } from "../outcome.ts";
import { Caller, type Home } from "./caller.ts";
import { patchUndoer } from "./engine-patches.ts";
import { runD8Program } from "./engine-program.ts";

const request = JSON.parse(readFileSync(0, "utf8")) as EngineRequest;
const code = readFileSync(ANSWER_FILE, "utf8");
const { stringify } = JSON;
const { keys } = Object;
const { exit } = process;

const caller = new Caller(request);
const home: Home = {
  // An indirect eval may run twice even if it declares a constant, which a script may not.
  // biome-ignore lint/security/noGlobalEval: running the answer is this file's job
  define: () => globalThis.eval(`${code}\n//# sourceURL=${ANSWER_FILE}`),
  forget: forgetCalls,
};

function capturePrinting(): void {
  const log = (...args: unknown[]): void => caller.print(`${format(...args)}\n`);
  Object.assign(console, { log, info: log, debug: log });
  process.stdout.write = (data: unknown): boolean => {
    caller.print(String(data));
    return true;
  };
}

function callFunction(makeArgs: () => unknown[]): Outcome {
  const value = caller.call(home, makeArgs);
  const { thrown } = caller;
  if (typeof value !== "function" && typeof value !== "symbol")
    return { kind: "returned", value, ...(thrown && { error: describeThrown(thrown.value, code) }) };
  return {
    kind: "threw",
    error: { message: `the result (${typeof value}) is not plain data, so it cannot be compared` },
  };
}

/** Takes away the globals and the patches that the answer has made. */
function forgetCalls(): void {
  for (const name of keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  undoPatches();
  /(?:)/.test("");
  caller.undefine();
}

async function outcomeLine(input: unknown): Promise<string> {
  const makeArgs = (): unknown[] => decodeValue(input) as unknown[];
  const lineOf = (outcome: Outcome): string =>
    stringify(encodeValue({ outcome, groups: caller.groups ?? [] } satisfies EngineLine));
  try {
    if (request.isEachFirst) forgetCalls();
    return lineOf(
      request.io === "function" ? callFunction(makeArgs) : await runD8Program(code, makeArgs(), request.outputKb),
    );
  } catch (thrown) {
    return lineOf({ kind: "threw", error: describeThrown(thrown, code) });
  }
}

/** What a file has under Node and Bun, and not under Deno. */
function fileScope(): object {
  const __filename = resolve(ANSWER_FILE);
  const module = Object.assign(new Module("."), { filename: __filename });
  return {
    require: createRequire(__filename),
    module,
    exports: module.exports,
    __filename,
    __dirname: dirname(__filename),
  };
}

if (!("Deno" in globalThis)) Object.assign(globalThis, fileScope());
if (isPrinting(request.channel ?? "returned")) capturePrinting();
const undoPatches = patchUndoer(code);
const ownGlobals = new Set(keys(globalThis));
for (const input of request.inputs) writeSync(1, `\n${OUTCOME_MARK}${await outcomeLine(input)}\n`);
exit(0);
