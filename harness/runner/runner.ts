import type { Input } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import { give, PLAIN, runTerms, withGroups } from "../core/conventions/form.ts";
import type { Io } from "../core/sites/site.ts";
import type { Terms } from "../core/terms.ts";
import type { ChildChannel } from "./child-channel.ts";
import { type Engine, OWN_NODE } from "./engine.ts";
import { traceOnEngine } from "./engine-batch.ts";
import { readOutcome } from "./in-form.ts";
import type { Outcome, Trace } from "./outcome.ts";
import { marked, unmarked } from "./quine.ts";
import { needsRealNode } from "./real-node.ts";
import { traceInRealProcess } from "./real-process.ts";
import { Sandbox } from "./sandbox.ts";
import { CORES } from "./slots.ts";

/** Outcomes cover at least the first input, and may end early. */
export type Run = (inputs: Input[]) => Promise<Outcome[]>;

export interface RunnerOptions {
  /** In place of our own Node. Nothing is modelled then. */
  engine?: Engine | undefined;
  /** A `sandboxChannel` that has run no other code. */
  channel?: ChildChannel | undefined;
  /** For `Math.random`, where the code runs in a model. */
  seed?: number | undefined;
  form?: Form | undefined;
}

/** A probe of a program that needs a real process runs this many inputs, each for at least this long. */
const REAL_PROBE = { inputs: 4, leastMs: 300 };

/** Runs one build in one form. It takes the puzzle's inputs, and gives results as the reference would. */
export class Runner {
  readonly code: string;
  private readonly file: string;
  private readonly chosen: Form;
  private readonly terms: Terms;
  private readonly sandbox: Sandbox;
  private readonly closing = new AbortController();
  private engine: Engine | undefined;

  constructor(terms: Terms, code: string, { engine, channel, seed, form = PLAIN }: RunnerOptions = {}) {
    this.code = code;
    this.file = terms.challenge === "quine" && terms.io !== "args" ? marked(code) : code;
    this.chosen = form;
    this.sandbox = new Sandbox(runTerms(terms, form), this.file, channel, seed);
    this.terms = this.sandbox.terms;
    this.engine = engine ?? (this.io === "function" && needsRealNode(code) ? OWN_NODE : undefined);
  }

  /** How it is run, which a convention may make differ from the puzzle's. */
  get io(): Io {
    return this.terms.io;
  }

  /** With the currying that its runs have shown. */
  get form(): Form {
    return withGroups(this.chosen, this.terms.groups);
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

  private given(inputs: Input[]): Input[] {
    return inputs.map((input) => give(this.chosen, input));
  }

  private read(outcome: Outcome): Outcome {
    return readOutcome(this.file === this.code ? outcome : unmarked(outcome), this.chosen);
  }

  private inForm(run: Run): Run {
    return async (inputs) => (await run(this.given(inputs))).map((outcome) => this.read(outcome));
  }

  private async onEngine(engine: Engine, inputs: Input[], isEachFirst: boolean): Promise<Trace[]> {
    const traces = await traceOnEngine(engine, this.terms, this.file, {
      inputs,
      isEachFirst,
      signal: this.closing.signal,
    });
    const telling = traces.find(
      ({ outcome }, index) => outcome.kind === "returned" && (inputs[index] as Input).length > 1,
    );
    if (this.io === "function") this.terms.groups ??= telling?.groups;
    return traces;
  }

  private inProcess(input: Input, timeMs: number = this.terms.limits.timeMs): Promise<Trace> {
    const { terms, engine, closing } = this;
    const options = { engine, signal: closing.signal, channel: terms.channel };
    return traceInRealProcess(this.file, input as string, { ...terms.limits, timeMs }, options);
  }

  /** As the site would: a program is started for each input, and a function is defined once and called on each in turn. */
  readonly exact: Run = this.inForm(async (inputs) => {
    const { engine } = this;
    if (this.io !== "stdin")
      return engine ? outcomesOf(await this.onEngine(engine, inputs, false)) : this.sandbox.run(inputs);
    // One input to a core, so that a failure is seen before more time is spent.
    return outcomesOf(await Promise.all(inputs.slice(0, CORES).map((input) => this.inProcess(input))));
  });

  private readonly firstCalls: Run = async (inputs) => {
    if (this.engine) return outcomesOf(await this.onEngine(this.engine, inputs, true));
    const outcomes = await this.sandbox.run(inputs, "first-calls");
    if (outcomes[0]?.kind !== "unmodelled") return outcomes;
    this.engine = OWN_NODE;
    return this.firstCalls(inputs);
  };

  /** Each input from a fresh start and a cold stack, far quicker than `exact` could. A failure needs confirming. */
  get fast(): Run | undefined {
    if (this.io === "function") return this.inForm(this.firstCalls);
    return this.io === "stdin" && !this.engine ? this.inForm((inputs) => this.sandbox.run(inputs)) : undefined;
  }

  /** A quick try, which may end early, of a form that the code may not have. The outcomes are as the code left them. */
  async probe(inputs: Input[], ms: number): Promise<Outcome[]> {
    const given = this.given(inputs);
    const outcomes = await this.sandbox.run(given, "run", ms);
    if (this.io !== "stdin" || !outcomes.some(({ kind }) => kind === "unmodelled")) return outcomes;
    const some = given.slice(0, REAL_PROBE.inputs);
    return outcomesOf(await Promise.all(some.map((input) => this.inProcess(input, Math.max(ms, REAL_PROBE.leastMs)))));
  }

  async trace(input: Input): Promise<Trace> {
    const { io, engine, sandbox } = this;
    const given = give(this.chosen, input);
    const traceAsGiven = async (): Promise<Trace> => {
      if (io === "stdin") return this.inProcess(given);
      if (io === "args") return { outcome: (await sandbox.run([given]))[0] as Outcome, log: "", groups: [] };
      return engine ? ((await this.onEngine(engine, [given], false))[0] as Trace) : sandbox.trace(given);
    };
    const trace = await traceAsGiven();
    if (trace.groups.length > 0) this.terms.groups ??= trace.groups;
    return { ...trace, outcome: this.read(trace.outcome) };
  }

  /** Milliseconds per input, or nothing if the code cannot be timed here. */
  measure(inputs: Input[]): Promise<number | undefined> {
    return this.sandbox.measure(this.given(inputs));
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

const outcomesOf = (traces: Trace[]): Outcome[] => traces.map(({ outcome }) => outcome);
