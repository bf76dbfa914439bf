import { createRequire } from "node:module";
import type * as Tinybench from "tinybench";
import type { Input } from "../../core/case.ts";
import type { Outcome } from "../outcome.ts";
import type { SandboxRequest, Trace } from "../sandbox.ts";
import { d8Executor } from "./d8-executor.ts";
import { FunctionSession } from "./function-session.ts";
import { NodeModel, needsEventLoop } from "./node-model.ts";
import { sealBorrowedGlobals, sealRealm } from "./realm-seal.ts";
import { heartbeat, serve } from "./serve.ts";

type Execute = (input: Input) => Outcome | Promise<Outcome>;

const MAX_REPLY_BYTES = 32 * 2 ** 20;
const UNMODELLED: Outcome[] = [{ kind: "unmodelled" }];

/** This process serves one build, so what it learns about the code holds for every request. */
let shared: { execute: Execute; isTampered: () => boolean } | undefined;
let patchesBuiltIns = false;

/** Runs inputs until one is stopped or the reply grows large. The parent asks again for the rest. */
async function runEach(inputs: Input[], execute: Execute): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let bytes = 0;
  for (const [index, input] of inputs.entries()) {
    heartbeat(index);
    const outcome = await execute(input);
    outcomes.push(outcome);
    if (outcome.kind === "exited") bytes += outcome.stdout.length;
    else if (outcome.kind === "returned") bytes += (outcome.value as Buffer).length;
    else break;
    if (bytes > MAX_REPLY_BYTES) break;
  }
  return outcomes;
}

function nodeExecutor({ code, terms }: SandboxRequest, model = new NodeModel(terms.limits)): Execute {
  try {
    const program = model.compile(code);
    return (input) => model.execute(program, code, input as string);
  } catch {
    // It may still be an ES module, and Node words the syntax error if it is not.
    return () => ({ kind: "unmodelled" });
  }
}

/** Runs share a realm for speed. If that shows a patch afterwards, they are done again, each in its own. */
async function runNodeProgram(request: SandboxRequest): Promise<Outcome[]> {
  if (needsEventLoop(request.code)) return UNMODELLED;
  if (!patchesBuiltIns) {
    if (!shared) {
      const model = new NodeModel(request.terms.limits);
      const seal = sealRealm(model.realm);
      shared = { execute: nodeExecutor(request, model), isTampered: () => seal.isBroken };
    }
    const outcomes = await runEach(request.inputs, shared.execute);
    patchesBuiltIns = shared.isTampered();
    if (!patchesBuiltIns) return sealBorrowedGlobals().isBroken ? UNMODELLED : outcomes;
  }
  const outcomes = await runEach(request.inputs, (input) => nodeExecutor(request)(input));
  return sealBorrowedGlobals().isBroken ? UNMODELLED : outcomes;
}

function run(request: SandboxRequest): Promise<Outcome[]> {
  if (request.terms.io === "stdin") return runNodeProgram(request);
  if (request.terms.io === "args") return runEach(request.inputs, d8Executor(request.code, request.terms.limits));
  const session = new FunctionSession(request.code, request.terms.limits);
  return runEach(request.inputs, (args) => session.outcomeOf(args as unknown[]));
}

function benchmarkTask(request: SandboxRequest): (input: Input) => unknown {
  if (request.terms.io === "args") return d8Executor(request.code, request.terms.limits);
  if (request.terms.io === "stdin")
    return patchesBuiltIns ? (input) => nodeExecutor(request)(input) : nodeExecutor(request);
  const session = new FunctionSession(request.code, request.terms.limits);
  return (args) => session.call(args as unknown[]);
}

/** Milliseconds per input: the median over passes through all the inputs. */
function measure(request: SandboxRequest): number | undefined {
  const { Bench } = createRequire(import.meta.url)("tinybench") as typeof Tinybench;
  const execute = benchmarkTask(request);
  const bench = new Bench({ time: 100, iterations: 3, warmupTime: 40, warmupIterations: 1 });
  const pass = (): void => {
    for (const input of request.inputs) execute(input);
  };
  bench.add("answer", pass, { async: false, beforeEach: () => heartbeat() });
  const result = bench.runSync()[0]?.result;
  return result?.state === "completed" ? result.latency.p50 / request.inputs.length : undefined;
}

function trace({ code, terms, inputs }: SandboxRequest): Trace {
  const session = new FunctionSession(code, terms.limits);
  heartbeat();
  const outcome = session.outcomeOf(inputs[0] as unknown[]);
  return { outcome, log: session.log, groups: session.groups ?? [] };
}

serve((request: SandboxRequest) => ({ run, measure, trace })[request.task](request));
