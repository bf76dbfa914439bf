import type { Input } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import { Runner } from "../runner/runner.ts";
import { plainAnswer } from "../workspace/baselines.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import type { PuzzleResult } from "./check.ts";
import { Oracle } from "./oracle.ts";
import { CaseStream } from "./stream.ts";

// Fixed, so that two leaderboards time the same work.
const WORKLOAD_SEED = 1;
const WORKLOAD_SIZE = 24;

/** Milliseconds per input. */
export interface Runtimes {
  reference: number | undefined;
  builds: Map<Build, number | undefined>;
}

async function workload(puzzle: Puzzle): Promise<Input[]> {
  if (!puzzle.reference || !puzzle.generator) return puzzle.examples.map(({ input }) => input);
  const oracle = await Oracle.open(puzzle);
  try {
    const stream = await CaseStream.open(oracle, {
      seed: WORKLOAD_SEED,
      known: [],
      codes: [],
      mostListed: WORKLOAD_SIZE,
    });
    const cases = await stream.next(WORKLOAD_SIZE);
    return cases.map(({ input }) => input);
  } finally {
    oracle.close();
  }
}

async function measure(puzzle: Puzzle, code: string, inputs: Input[], form?: Form): Promise<number | undefined> {
  const runner = new Runner(puzzle.terms, code, { form });
  try {
    return inputs.length > 0 ? await runner.measure(inputs) : undefined;
  } finally {
    runner.close();
  }
}

/** Times the reference and every passing build, one at a time so that they do not disturb each other. */
export async function measureRuntimes({ puzzle, results }: PuzzleResult): Promise<Runtimes> {
  const inputs = await workload(puzzle);
  const plain = puzzle.reference && (await plainAnswer(puzzle, puzzle.reference));
  const runtimes: Runtimes = {
    reference: plain ? await measure(puzzle, plain, inputs) : undefined,
    builds: new Map(),
  };
  for (const { build, failure, form } of results) {
    if (!failure) runtimes.builds.set(build, await measure(puzzle, build.code, inputs, form));
  }
  return runtimes;
}
