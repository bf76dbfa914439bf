import { createRequire } from "node:module";
import type * as FastCheck from "fast-check";
import type { Case, Input } from "../../core/case.ts";
import { messageOf } from "../../core/error.ts";
import type { UserModule } from "../../core/terms.ts";
import { type Generator, Sampler } from "../../hunt/sampler.ts";
import { SeenInputs } from "../../hunt/seen.ts";
import type { Answer, Checker, OracleReply, OracleRequest, OracleSetup, OracleTask, Role } from "../oracle-protocol.ts";
import { heartbeat, serve } from "./serve.ts";
import { loadUserFunction } from "./user-module.ts";

let setup: OracleSetup;
let sampler: Sampler | undefined;
let seen = new SeenInputs();
let drawn: Input[] = [];
const loaded = new Map<Role, unknown>();

function load<Loaded>(role: Role): Loaded {
  if (!loaded.has(role)) loaded.set(role, loadUserFunction(setup[role] as UserModule));
  return loaded.get(role) as Loaded;
}

function getSampler(): Sampler {
  sampler ??= new Sampler(
    createRequire(import.meta.url)("fast-check") as typeof FastCheck,
    load<Generator>("generator"),
  );
  return sampler;
}

function asInput(value: unknown): Input {
  if (setup.io === "stdin") {
    if (typeof value !== "string") throw new Error("it must yield the text of standard input, as a string");
    return value;
  }
  if (!Array.isArray(value)) throw new Error("it must yield an array of arguments; wrap the arbitrary in fc.tuple(…)");
  if (setup.io === "args" && value.some((item) => typeof item !== "string"))
    throw new Error("it must yield arrays of strings");
  return value;
}

function answer(input: Input, index: number): Answer {
  const reference = load<(...args: unknown[]) => unknown>("reference");
  heartbeat(index);
  try {
    // Copies, because a reference may change its arguments, or a result that it returned earlier.
    const copy = typeof input === "string" ? input : structuredClone(input);
    const value = setup.io === "function" ? reference(...(copy as unknown[])) : reference(copy);
    if (value instanceof Promise) return { error: "it returns a promise, and must not be async" };
    if (setup.io !== "function" && typeof value !== "string") return { error: "it must return the output as a string" };
    return { value: typeof value === "object" || typeof value === "function" ? structuredClone(value) : value };
  } catch (error) {
    return { error: `it throws ${String(error)}` };
  }
}

function draw(seed: number, draws: number, limit: number): Pick<Case, "input" | "origin">[] {
  const fresh: Pick<Case, "input" | "origin">[] = [];
  for (const [index, value] of getSampler().draw(seed, draws, heartbeat).entries()) {
    const input = asInput(value);
    if (fresh.length < limit && seen.add(input))
      fresh.push({ input, origin: { kind: "generated", draw: { seed, index } } });
  }
  drawn = fresh.map(({ input }) => input);
  return structuredClone(fresh);
}

function perform(task: OracleTask): unknown {
  switch (task.type) {
    case "answer":
      return (task.inputs ?? drawn).map(answer);
    case "draw":
      return draw(task.seed, task.draws, task.limit);
    case "forget":
      seen = new SeenInputs();
      return task.keep.map((input) => seen.add(input));
    case "recognise":
      return task.inputs.map((input) => getSampler().recognises(input));
    case "start-shrinking":
      return getSampler().startShrinking(task.draw, heartbeat);
    case "next-smaller": {
      const smaller = getSampler().nextSmaller(task.descend);
      return smaller && asInput(smaller.value);
    }
    case "check":
      return task.trials.map(({ input, actual, expected }, index) => {
        heartbeat(index);
        const verdict = load<Checker>("checker")(input, actual, expected);
        return typeof verdict === "string" ? verdict : Boolean(verdict);
      });
  }
}

serve((request: OracleRequest): OracleReply<unknown> => {
  setup = request.setup ?? setup;
  try {
    return { result: perform(request.task) };
  } catch (error) {
    return { error: messageOf(error) };
  }
});
