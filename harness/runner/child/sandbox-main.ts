import { createRequire } from "node:module";
import type * as Tinybench from "tinybench";
import type { Input } from "../../core/case.ts";
import type { Outcome, Trace } from "../outcome.ts";
import type { RunReply, SandboxRequest } from "../sandbox.ts";
import { awaitEach, type Execute, runEach, runEachAsIfCold, runEachCold } from "./batch.ts";
import { chance } from "./chance.ts";
import { d8Executor } from "./d8-executor.ts";
import { FunctionSession } from "./function-session.ts";
import { NodeModel, needsEventLoop } from "./node-model.ts";
import type { Realm } from "./realm.ts";
import { sealBorrowedGlobals, sealRealm } from "./realm-seal.ts";
import { heartbeat, serve } from "./serve.ts";
import type { TamperSeal } from "./tamper.ts";

/** A realm, and a way to run the code in it as if nothing had run there before. */
interface World {
  realm: Realm;
  execute: Execute;
}

const UNMODELLED: Outcome[] = [{ kind: "unmodelled" }];

/** This process serves one build, so what it learns about the code holds for every request. */
let shared: { execute: Execute; seal: TamperSeal } | undefined;
let stateless: typeof shared;
let patchesBuiltIns = false;
let keepsState = false;

function programWorld({ code, terms }: SandboxRequest): World {
  const model = new NodeModel(terms.limits);
  try {
    const program = model.compile(code);
    return { realm: model.realm, execute: (input) => model.execute(program, code, input as string) };
  } catch {
    // It may still be an ES module, and Node words the syntax error if it is not.
    return { realm: model.realm, execute: () => ({ kind: "unmodelled" }) };
  }
}

function functionWorld({ code, terms }: SandboxRequest): World {
  const session = new FunctionSession(code, terms.limits);
  return { realm: session.realm, execute: (args) => session.firstOutcomeOf(args as unknown[]) };
}

/** Runs share a realm for speed. If that shows a patch afterwards, they are done again, each in its own. */
function runEachAfresh(inputs: Input[], createWorld: () => World): Outcome[] {
  const inNewRealm: Execute = (input) => createWorld().execute(input);
  if (!shared) {
    const { realm, execute } = createWorld();
    shared = { execute, seal: sealRealm(realm) };
  }
  let outcomes = patchesBuiltIns ? [] : runEachAsIfCold(inputs, shared.execute, inNewRealm);
  patchesBuiltIns ||= shared.seal.isBroken;
  if (patchesBuiltIns) outcomes = runEachCold(inputs, inNewRealm);
  return sealBorrowedGlobals().isBroken ? UNMODELLED : outcomes;
}

/** Nothing unless every call got through, and left no trace. */
function runStateless(request: SandboxRequest): Outcome[] | undefined {
  if (request.stateless === undefined || keepsState) return undefined;
  if (!stateless) {
    const session = new FunctionSession(request.stateless, request.terms.limits);
    stateless = { execute: (args) => session.statelessOutcomeOf(args as unknown[]), seal: sealRealm(session.realm) };
  }
  const outcomes = runEachAsIfCold(request.inputs, stateless.execute, (input) => functionWorld(request).execute(input));
  keepsState =
    outcomes.some(({ kind }) => kind !== "returned") || stateless.seal.isBroken || sealBorrowedGlobals().isBroken;
  return keepsState ? undefined : outcomes;
}

function outcomesOf(request: SandboxRequest): Outcome[] | Promise<Outcome[]> {
  const { terms, code, inputs, task } = request;
  if (terms.io === "args") return awaitEach(inputs, d8Executor(code, terms.limits));
  if (terms.io === "stdin")
    return needsEventLoop(code) ? UNMODELLED : runEachAfresh(inputs, () => programWorld(request));
  if (task === "first-calls") return runEachAfresh(inputs, () => functionWorld(request));
  const session = new FunctionSession(code, terms.limits);
  return runEach(inputs, (args) => session.outcomeOf(args as unknown[]));
}

async function run(request: SandboxRequest): Promise<RunReply> {
  const started = performance.now();
  chance.seed(request.seed);
  const unaffected = runStateless(request);
  const outcomes = unaffected ?? (await outcomesOf(request));
  return { outcomes, wasStateless: !!unaffected, usedChance: chance.wasUsed, ms: performance.now() - started };
}

function benchmarkTask(request: SandboxRequest): (input: Input) => unknown {
  if (request.terms.io === "args") return d8Executor(request.code, request.terms.limits);
  if (request.terms.io === "stdin")
    return patchesBuiltIns ? (input) => programWorld(request).execute(input) : programWorld(request).execute;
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

function trace({ code, terms, inputs, seed }: SandboxRequest): Trace {
  const session = new FunctionSession(code, terms.limits);
  chance.seed(seed);
  heartbeat();
  const outcome = session.outcomeOf(inputs[0] as unknown[]);
  return { outcome, log: session.log, groups: session.groups ?? [] };
}

serve((request: SandboxRequest) => ({ run, "first-calls": run, measure, trace })[request.task](request));
