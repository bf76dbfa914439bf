import type { Input } from "../core/case.ts";
import type { Terms } from "../core/terms.ts";
import type { ChildChannel } from "./child-channel.ts";
import type { Engine } from "./engine.ts";
import { runBatchOnEngine } from "./engine-batch.ts";
import type { Outcome } from "./outcome.ts";
import { runInRealProcess } from "./real-process.ts";
import { Sandbox } from "./sandbox.ts";
import { CORES } from "./slots.ts";

/**
 * Runs one build. Each call starts afresh: a function is defined once and called on the inputs in turn, and a program
 * is started for each. Outcomes cover at least the first input, and may end early.
 */
export interface Runner {
  /** As the site would. */
  exact(inputs: Input[]): Promise<Outcome[]>;
  /** In a model of the site, where there is one. */
  fast?: ((inputs: Input[]) => Promise<Outcome[]>) | undefined;
  /** Also ends what is running. */
  close(): void;
}

export interface RunnerOptions {
  /** In place of our own Node. Nothing is modelled then. */
  engine?: Engine | undefined;
  /** An unused `sandboxChannel` that was started ahead of time. */
  channel?: ChildChannel | undefined;
}

export function createRunner(terms: Terms, code: string, { engine, channel }: RunnerOptions = {}): Runner {
  const sandbox = new Sandbox(terms, code, channel);
  const closing = new AbortController();
  const { signal } = closing;
  const close = (): void => {
    sandbox.close();
    closing.abort();
  };
  const inSandbox = (inputs: Input[]): Promise<Outcome[]> => sandbox.run(inputs);
  if (terms.io !== "stdin") {
    return { exact: engine ? (inputs) => runBatchOnEngine(engine, terms, code, inputs, signal) : inSandbox, close };
  }
  const inProcess = (input: Input): Promise<Outcome> =>
    runInRealProcess(code, input as string, terms.limits, { engine, signal });
  return {
    // One input to a core, so that a failure is seen before more time is spent.
    exact: (inputs) => Promise.all(inputs.slice(0, CORES).map(inProcess)),
    fast: engine ? undefined : inSandbox,
    close,
  };
}
