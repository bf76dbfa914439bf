import { deserialize } from "node:v8";
import type { Input } from "../core/case.ts";
import { freshSeed, Random } from "../core/random.ts";
import type { Terms } from "../core/terms.ts";
import { answerScript } from "../syntax/function-answer.ts";
import { ChildChannel } from "./child-channel.ts";
import type { Outcome, Trace } from "./outcome.ts";
import { GUARD_FLAGS } from "./processes.ts";
import { onFreeCore } from "./slots.ts";
import { statelessForm } from "./stateless.ts";

export interface SandboxRequest {
  task: "run" | "first-calls" | "measure" | "trace";
  terms: Terms;
  code: string;
  /** Changes when the same process is to run the code in another way. */
  way: number;
  /** Makes it a probe, in which each run gets this long. */
  probeMs?: number | undefined;
  /** For first calls: the form of the function that needs no defining again, if it has one. */
  stateless?: string | undefined;
  inputs: Input[];
  /** For `Math.random`. */
  seed: number;
}

export interface RunReply {
  outcomes: Outcome[];
  /** No call read what an earlier one had left. */
  wasStateless: boolean;
  usedChance: boolean;
  groups: number[] | undefined;
  ms: number;
}

export function sandboxChannel({ limits }: Terms): ChildChannel {
  // Left alone, V8's young generation grows by 40 MB in each process over a long run.
  const heap = [`--max-old-space-size=${Math.ceil(limits.memoryMb)}`, "--max-semi-space-size=4"];
  return new ChildChannel("sandbox", { flags: [...GUARD_FLAGS, ...heap], stackMb: limits.stackMb });
}

function revived(outcome: Outcome): Outcome {
  if (outcome.kind !== "returned") return outcome;
  try {
    return { ...outcome, value: deserialize(outcome.value as Buffer) };
  } catch {
    return { kind: "threw", error: { message: "the result is nested too deeply to compare" } };
  }
}

let ways = 0;

/** The child process of one build. Nothing is shared between builds, so one cannot affect another. */
export class Sandbox {
  usesChance = false;
  busyMs = 0;
  /** So far, every first call has also vouched for the same call after any other. */
  isStateless = true;
  private stateless: { form: string | undefined } | undefined;
  /** Its `groups` are filled in once a run has shown them, so that every later run is held to them. */
  readonly terms: Terms;
  private readonly way = ++ways;
  private readonly code: string;
  private readonly channel: ChildChannel;
  private readonly seeds: Random;

  constructor(terms: Terms, code: string, channel: ChildChannel = sandboxChannel(terms), seed: number = freshSeed()) {
    this.terms = { ...terms };
    this.code = terms.io === "function" ? answerScript(code) : code;
    this.channel = channel;
    this.seeds = new Random(seed);
  }

  private request(task: SandboxRequest["task"], inputs: Input[], probeMs?: number): () => SandboxRequest {
    if (task === "first-calls") this.stateless ??= { form: statelessForm(this.code) };
    const stateless = task === "first-calls" ? this.stateless?.form : undefined;
    const { terms, code, way } = this;
    return () => ({ task, terms, code, way, probeMs, stateless, inputs, seed: this.seeds.below(2 ** 31) });
  }

  /** Unless each is to be a first call, a function is called on the inputs in turn. The outcomes may end early. */
  async run(inputs: Input[], task: "run" | "first-calls" = "run", probeMs?: number): Promise<Outcome[]> {
    const response = await onFreeCore(() =>
      this.channel.request<RunReply>(this.request(task, inputs, probeMs), this.terms.limits),
    );
    if ("stopped" in response) return [...Array<Outcome>(response.index).fill({ kind: "skipped" }), response.stopped];
    if (task === "first-calls") this.isStateless &&= response.reply.wasStateless;
    this.terms.groups ??= response.reply.groups;
    this.busyMs += response.reply.ms;
    this.usesChance ||= response.reply.usedChance;
    return response.reply.outcomes.map(revived);
  }

  async trace(args: Input): Promise<Trace> {
    const response = await this.channel.request<Trace>(this.request("trace", [args]), this.terms.limits);
    if ("stopped" in response) return { outcome: response.stopped, log: "", groups: [] };
    return { ...response.reply, outcome: revived(response.reply.outcome) };
  }

  /** Milliseconds per input, or nothing if the code cannot be timed here. */
  async measure(inputs: Input[]): Promise<number | undefined> {
    const outcomes = await this.run(inputs);
    if (!outcomes.every(({ kind }) => kind === "returned" || kind === "exited")) return undefined;
    const { timeMs, memoryMb } = this.terms.limits;
    const limits = { timeMs: timeMs * inputs.length, memoryMb };
    const response = await this.channel.request<number | undefined>(this.request("measure", inputs), limits);
    return "reply" in response ? response.reply : undefined;
  }

  rest(): void {
    this.channel.restart();
  }

  close(): void {
    this.channel.close();
  }
}
