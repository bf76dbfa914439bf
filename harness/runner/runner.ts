import type { Input } from "../core/case.ts";
import type { Terms } from "../core/terms.ts";
import type { ChildChannel } from "./child-channel.ts";
import { type Engine, OWN_NODE } from "./engine.ts";
import { runBatchOnEngine, traceOnEngine } from "./engine-batch.ts";
import type { Outcome, Trace } from "./outcome.ts";
import { needsRealNode } from "./real-node.ts";
import { traceInRealProcess } from "./real-process.ts";
import { Sandbox } from "./sandbox.ts";
import { CORES } from "./slots.ts";

/** Outcomes cover at least the first input, and may end early. */
export type Run = (inputs: Input[]) => Promise<Outcome[]>;

export interface RunnerOptions {
  /** In place of our own Node. Nothing is modelled then. */
  engine?: Engine | undefined;
  /** An unused `sandboxChannel` that was started ahead of time. */
  channel?: ChildChannel | undefined;
  /** For `Math.random`, where the code runs in a model. */
  seed?: number | undefined;
}

/** Runs one build. */
export class Runner {
  private readonly terms: Terms;
  private readonly code: string;
  private readonly sandbox: Sandbox;
  private readonly closing = new AbortController();
  private engine: Engine | undefined;

  constructor(terms: Terms, code: string, { engine, channel, seed }: RunnerOptions = {}) {
    this.terms = terms;
    this.code = code;
    this.sandbox = new Sandbox(terms, code, channel, seed);
    this.engine = engine ?? (terms.io === "function" && needsRealNode(code) ? OWN_NODE : undefined);
  }

  /** Whether the code has been seen to call `Math.random`. Only a model can see that. */
  get usesChance(): boolean {
    return this.sandbox.usesChance;
  }

  /** Whether a function's first calls so far have shown that no call can affect another. */
  get isStateless(): boolean {
    return !this.engine && this.sandbox.isStateless;
  }

  /** The time that the model has spent on this code, without its waits for a core. */
  get busyMs(): number {
    return this.sandbox.busyMs;
  }

  /** As the site would: a program is started for each input, and a function is defined once and called on each in turn. */
  readonly exact: Run = (inputs) => {
    const { terms, code, engine } = this;
    const { signal } = this.closing;
    if (terms.io !== "stdin")
      return engine ? runBatchOnEngine(engine, terms, code, { inputs, signal }) : this.sandbox.run(inputs);
    // One input to a core, so that a failure is seen before more time is spent.
    return Promise.all(
      inputs
        .slice(0, CORES)
        .map(
          async (input) => (await traceInRealProcess(code, input as string, terms.limits, { engine, signal })).outcome,
        ),
    );
  };

  private readonly firstCalls: Run = async (inputs) => {
    const { terms, code, engine } = this;
    if (engine)
      return runBatchOnEngine(engine, terms, code, { inputs, isEachFirst: true, signal: this.closing.signal });
    const outcomes = await this.sandbox.run(inputs, "first-calls");
    if (outcomes[0]?.kind !== "unmodelled") return outcomes;
    this.engine = OWN_NODE;
    return this.firstCalls(inputs);
  };

  /** Each input from a fresh start and a cold stack, far quicker than `exact` could. A failure needs confirming. */
  get fast(): Run | undefined {
    if (this.terms.io === "function") return this.firstCalls;
    return this.terms.io === "stdin" && !this.engine ? (inputs) => this.sandbox.run(inputs) : undefined;
  }

  async trace(input: Input): Promise<Trace> {
    const { terms, code, engine, sandbox } = this;
    if (typeof input === "string") return traceInRealProcess(code, input, terms.limits);
    if (terms.io === "function") return engine ? traceOnEngine(engine, terms, code, input) : sandbox.trace(input);
    return { outcome: (await sandbox.run([input]))[0] as Outcome, log: "", groups: [] };
  }

  /** Ends the idle process. The next run starts another. */
  rest(): void {
    this.sandbox.rest();
  }

  /** Also ends what is running. */
  readonly close = (): void => {
    this.sandbox.close();
    this.closing.abort();
  };
}
