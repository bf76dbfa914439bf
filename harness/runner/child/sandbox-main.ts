import { createRequire } from "node:module";
import type * as Tinybench from "tinybench";
import type { Input } from "../../core/case.ts";
import type { Outcome, Trace } from "../outcome.ts";
import type { RunReply, SandboxRequest } from "../sandbox.ts";
import { awaitEach, type Execute, probeEach, runEach, runEachAsIfCold, runEachCold } from "./batch.ts";
import type { Caller } from "./caller.ts";
import { chance } from "./chance.ts";
import { d8Executor } from "./d8-executor.ts";
import { FunctionSession } from "./function-session.ts";
import { NodeModel, needsEventLoop } from "./node-model.ts";
import type { Realm } from "./realm.ts";
import { sealBorrowedGlobals, sealRealm } from "./realm-seal.ts";
import { beatNowAndThen, heartbeat, serve } from "./serve.ts";
import type { TamperSeal } from "./tamper.ts";

/** A realm, and a way to run the code in it as if nothing had run there before. */
interface World {
  realm: Realm;
  execute: Execute;
}

const UNMODELLED: Outcome[] = [{ kind: "unmodelled" }];

/** This process serves one build, so what it learns about the code holds while the code is run in the same way. */
let way = 0;
let shared: { execute: Execute; seal: TamperSeal } | undefined;
let stateless: typeof shared;
let patchesBuiltIns = false;
let keepsState = false;
/** The latest, which knows how the function is curried. */
let caller: Caller | undefined;

function programWorld({ code, terms }: SandboxRequest): World {
  const model = new NodeModel(terms.limits, terms.channel);
  try {
    const program = model.compile(code);
    return { realm: model.realm, execute: (input) => model.execute(program, code, input as string) };
  } catch {
    // It may still be an ES module, and Node words the syntax error if it is not.
    return { realm: model.realm, execute: () => ({ kind: "unmodelled" }) };
  }
}

function openSession(script: string, { terms }: SandboxRequest): FunctionSession {
  const session = new FunctionSession(script, { ...terms, groups: terms.groups ?? caller?.groups });
  caller = session.caller;
  return session;
}

function functionWorld(request: SandboxRequest): World {
  const session = openSession(request.code, request);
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
    const session = openSession(request.stateless, request);
    stateless = { execute: (args) => session.statelessOutcomeOf(args as unknown[]), seal: sealRealm(session.realm) };
  }
  const outcomes = runEachAsIfCold(request.inputs, stateless.execute, (input) => functionWorld(request).execute(input));
  keepsState =
    outcomes.some(({ kind }) => kind !== "returned") || stateless.seal.isBroken || sealBorrowedGlobals().isBroken;
  return keepsState ? undefined : outcomes;
}

/** Near enough to a Node file to tell which way an answer works. The judge then runs it in earnest. */
function probeWorld(request: SandboxRequest): World {
  if (request.terms.io === "stdin") return programWorld(request);
  const world = functionWorld(request);
  const module = { exports: {} };
  for (const [name, value] of Object.entries({ module, ...module })) world.realm.define(name, value);
  return world;
}

function outcomesOf(request: SandboxRequest): Outcome[] | Promise<Outcome[]> {
  const { terms, code, inputs, task } = request;
  if (terms.io === "args") return awaitEach(inputs, d8Executor(code, terms.limits));
  if (terms.io === "stdin" && needsEventLoop(code)) return UNMODELLED;
  if (request.probeMs !== undefined) return probeEach(inputs, probeWorld(request).execute, request.probeMs);
  if (terms.io === "stdin") return runEachAfresh(inputs, () => programWorld(request));
  if (task === "first-calls") return runEachAfresh(inputs, () => functionWorld(request));
  const session = openSession(code, request);
  return runEach(inputs, (args) => session.outcomeOf(args as unknown[]));
}

async function run(request: SandboxRequest): Promise<RunReply> {
  const started = performance.now();
  chance.seed(request.seed, request.terms.challenge === "random");
  const unaffected = runStateless(request);
  const outcomes = unaffected ?? (await outcomesOf(request));
  return {
    outcomes,
    wasStateless: !!unaffected,
    usedChance: chance.wasUsed,
    groups: caller?.groups,
    ms: performance.now() - started,
  };
}

function benchmarkTask(request: SandboxRequest): (input: Input) => unknown {
  if (request.terms.io === "args") return d8Executor(request.code, request.terms.limits);
  if (request.terms.io === "stdin")
    return patchesBuiltIns ? (input) => programWorld(request).execute(input) : programWorld(request).execute;
  const session = openSession(request.code, request);
  return (args) => session.call(args as unknown[]);
}

/** Milliseconds per input: the median over passes through all the inputs. */
function measure(request: SandboxRequest): number | undefined {
  const { Bench } = createRequire(import.meta.url)("tinybench") as typeof Tinybench;
  const execute = benchmarkTask(request);
  const bench = new Bench({ time: 100, iterations: 3, warmupTime: 40, warmupIterations: 1 });
  const { inputs } = request;
  const pass = (): void => {
    for (const input of inputs) execute(input);
  };
  bench.add("answer", pass, { async: false, beforeEach: () => void beatNowAndThen() });
  const result = bench.runSync()[0]?.result;
  return result?.state === "completed" ? result.latency.p50 / inputs.length : undefined;
}

function trace(request: SandboxRequest): Trace {
  const { code, terms, inputs, seed } = request;
  const session = openSession(code, request);
  chance.seed(seed, terms.challenge === "random");
  heartbeat();
  const outcome = session.outcomeOf(inputs[0] as unknown[]);
  return { outcome, log: session.log, groups: session.caller.groups ?? [] };
}

serve((request: SandboxRequest) => {
  if (request.way !== way)
    [way, shared, stateless, caller, patchesBuiltIns, keepsState] = [
      request.way,
      undefined,
      undefined,
      undefined,
      false,
      false,
    ];
  return { run, "first-calls": run, measure, trace }[request.task](request);
});
