import { accept, type Checker } from "../../core/accept.ts";
import type { Input } from "../../core/case.ts";
import { messageOf } from "../../core/error.ts";
import { count, type Tally } from "../../core/odds/tally.ts";
import { Random } from "../../core/random.ts";
import type { UserModule } from "../../core/terms.ts";
import { MOST_WEIGHT, weightOf } from "../../core/weight.ts";
import { type Deal, Dealer, type Dealt } from "../../hunt/dealer.ts";
import { type Generator, Sampler } from "../../hunt/sampler.ts";
import { hashOf } from "../../hunt/seen.ts";
import { recipeOf } from "../../hunt/tape.ts";
import type {
  Answer,
  Drawn,
  DrawReply,
  OracleReply,
  OracleRequest,
  OracleSetup,
  OracleTask,
  Role,
} from "../oracle-protocol.ts";
import { beatNowAndThen, heartbeat, serve } from "./serve.ts";
import { loadFastCheck, loadUserFunction } from "./user-module.ts";

type Reference = (...args: unknown[]) => unknown;

/** A draw ends at this weight, so that large inputs come a few at a time. */
const MOST_DRAWN_WEIGHT = 3_000_000;

/** A slow reference is run fewer times on an input. */
const MOST_TALLY_MS = 3000;

let setup: OracleSetup;
let sampler: Sampler | undefined;
let dealer: Dealer;
let standIn: ((input: Input) => Answer) | undefined;
let shrinking: Iterator<Input, undefined, boolean>;
let latest: Input[] = [];
const loaded = new Map<Role, unknown>();

function load<Loaded>(role: Role): Loaded {
  if (!loaded.has(role)) loaded.set(role, loadUserFunction(setup[role] as UserModule));
  return loaded.get(role) as Loaded;
}

function getSampler(): Sampler {
  sampler ??= new Sampler(loadFastCheck(), load<Generator>("generator"), setup.terms.io);
  return sampler;
}

function referenceAnswer(input: Input): Answer {
  const reference = load<Reference>("reference");
  const isFunction = setup.terms.io === "function";
  try {
    // Copies, because a reference may change its arguments, or a result that it returned earlier.
    const copy =
      typeof input === "string" || input.every((arg) => typeof arg !== "object")
        ? input.slice()
        : structuredClone(input);
    const value = isFunction ? reference(...(copy as unknown[])) : reference(copy);
    if (value instanceof Promise) return { error: "it returns a promise, and must not be async" };
    if (!isFunction && typeof value !== "string") return { error: "it must return the output as a string" };
    if (typeof value !== "object" && typeof value !== "function") return { value };
    return weightOf(value) > MOST_WEIGHT
      ? { error: "its result is too large to compare" }
      : { value: structuredClone(value) };
  } catch (error) {
    return { error: `it throws ${String(error)}` };
  }
}

let numbers = new Random(0);
const nextNumber = (): number => numbers.next() + numbers.next() / 2 ** 32;

function seedChance(seed: number): void {
  numbers = new Random(seed);
  Math.random = nextNumber;
}

function tally(inputs: Input[], times: number, seed: number): Tally[] {
  seedChance(seed);
  return inputs.map((input, index) => {
    const found: Tally = new Map();
    const until = performance.now() + MOST_TALLY_MS;
    heartbeat(index);
    for (let done = 0; done < times && (done % 16 > 0 || beatNowAndThen() < until); done++) {
      const answer = referenceAnswer(input);
      if ("error" in answer) throw new Error(`on some runs ${answer.error}`);
      count(found, answer.value, setup.terms);
    }
    return found;
  });
}

async function answer(inputs: Input[]): Promise<Answer[]> {
  // Loaded only when needed, as it brings the parser with it.
  if (setup.standIn !== undefined) standIn ??= (await import("./stand-in.ts")).standInFor(setup.standIn, setup.terms);
  return inputs.map((input, index) => {
    heartbeat(index);
    if (setup.terms.challenge === "random") seedChance(hashOf(input));
    return (standIn ?? referenceAnswer)(input);
  });
}

function handOver(dealt: (Dealt & { isNew: boolean })[]): Drawn[] {
  latest = dealt.map(({ input }) => input);
  return dealt.map(({ tape, ...rest }) => ({ ...rest, recipe: recipeOf(tape) }));
}

function draw(mostTries: number, limit: number): DrawReply {
  const dealt: (Dealt & { isNew: boolean })[] = [];
  let tries = 0;
  for (
    let weight = 0;
    tries < mostTries && dealt.length < limit && weight < MOST_DRAWN_WEIGHT && !dealer.isDone;
    tries++
  ) {
    beatNowAndThen();
    const next = dealer.next();
    if (next) dealt.push({ ...next, isNew: true });
    weight += weightOf(next?.input);
  }
  return { drawn: handOver(dealt), tries, isDone: dealer.isDone };
}

function deal(order: Deal): number | undefined {
  dealer = new Dealer(getSampler(), order, beatNowAndThen);
  return dealer.domainSize;
}

function perform(task: OracleTask): unknown {
  switch (task.type) {
    case "answer":
      return answer(task.inputs ?? latest);
    case "tally":
      return tally(task.inputs, task.times, task.seed);
    case "deal":
      return deal(task.deal);
    case "draw":
      return draw(task.tries, task.limit);
    case "adopt":
      return handOver(
        task.recipes.map((recipe) => {
          beatNowAndThen();
          const sample = getSampler().replay(recipe);
          return { ...sample, isSteered: true, isNew: dealer.adopt(sample) };
        }),
      );
    case "recognise":
      return task.inputs.map((input) => getSampler().recognises(input));
    case "start-shrinking":
      shrinking = getSampler().shrink(task.recipe);
      return undefined;
    case "next-smaller":
      return shrinking.next(task.descend).value;
    case "accept":
      return task.comparands.map((comparand, index) => {
        heartbeat(index);
        return accept(comparand, setup.terms, load<Checker>("checker"));
      });
  }
}

serve(async (request: OracleRequest): Promise<OracleReply<unknown>> => {
  setup = request.setup ?? setup;
  heartbeat();
  try {
    return { result: await perform(request.task) };
  } catch (error) {
    return { error: messageOf(error) };
  }
});
