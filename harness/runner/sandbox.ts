import { deserialize } from "node:v8";
import type { Input } from "../core/case.ts";
import type { Terms } from "../core/terms.ts";
import { answerScript } from "../syntax/function-answer.ts";
import { ChildChannel } from "./child-channel.ts";
import type { Outcome } from "./outcome.ts";
import { GUARD_FLAGS } from "./processes.ts";
import { onFreeCore } from "./slots.ts";

export interface SandboxRequest {
  task: "run" | "measure" | "trace";
  terms: Terms;
  code: string;
  inputs: Input[];
}

/** One call of a function, with what only a person or a post needs. */
export interface Trace {
  outcome: Outcome;
  /** What it logged, up to a limit. */
  log: string;
  /** If it is curried, the sizes of all its argument groups but the last. */
  groups: number[];
}

export function sandboxChannel({ limits }: Terms): ChildChannel {
  // Left alone, V8's young generation grows by 40 MB in each process over a long run.
  const heap = [`--max-old-space-size=${Math.ceil(limits.memoryMb)}`, "--max-semi-space-size=4"];
  return new ChildChannel("sandbox", [...GUARD_FLAGS, ...heap]);
}

const revived = (outcome: Outcome): Outcome =>
  outcome.kind === "returned" ? { kind: "returned", value: deserialize(outcome.value as Buffer) } : outcome;

/** The child process of one build. Nothing is shared between builds, so one cannot affect another. */
export class Sandbox {
  private readonly terms: Terms;
  private readonly code: string;
  private readonly channel: ChildChannel;

  constructor(terms: Terms, code: string, channel: ChildChannel = sandboxChannel(terms)) {
    this.terms = terms;
    this.code = terms.io === "function" ? answerScript(code) : code;
    this.channel = channel;
  }

  private request(task: SandboxRequest["task"], inputs: Input[]): () => SandboxRequest {
    return () => ({ task, terms: this.terms, code: this.code, inputs });
  }

  /** A function is defined once and called on each input in turn. The outcomes may end before the inputs do. */
  async run(inputs: Input[]): Promise<Outcome[]> {
    const response = await onFreeCore(() =>
      this.channel.request<Outcome[]>(this.request("run", inputs), this.terms.limits),
    );
    if ("stopped" in response) return [...Array<Outcome>(response.index).fill({ kind: "skipped" }), response.stopped];
    return response.reply.map(revived);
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

  close(): void {
    this.channel.close();
  }
}
