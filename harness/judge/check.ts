import type { Case } from "../core/case.ts";
import { messageOf, UserError } from "../core/error.ts";
import { plural } from "../core/text.ts";
import type { Engine } from "../runner/engine.ts";
import { createRunner, type Runner } from "../runner/runner.ts";
import { unneededName } from "../syntax/function-answer.ts";
import { syntaxErrorOffset } from "../syntax/parse.ts";
import { saveFailure } from "../workspace/failures.ts";
import { missingReference, type Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import { BuildJudge } from "./build-judge.ts";
import { exampleCases, savedCases } from "./listed.ts";
import { Oracle } from "./oracle.ts";
import { CaseStream } from "./stream.ts";
import { type Failure, refusalOf } from "./verdict.ts";

/** Generated inputs that a function also meets as its very first call. */
const FIRST_CALLS = 12;

export interface CheckOptions {
  runs: number;
  seed: number;
  engine?: Engine | undefined;
  /** Abandons the check, which then throws and saves nothing. */
  signal?: AbortSignal | undefined;
  onProgress?: ((generated: number) => void) | undefined;
}

export interface BuildResult {
  build: Build;
  failure?: Failure | undefined;
  hints: string[];
}

export interface PuzzleResult {
  puzzle: Puzzle;
  results: BuildResult[];
  /** The listed examples, as they were run. */
  examples: Case[];
  tested: { examples: number; saved: number; generated: number };
  /** The generator has no more inputs than were run. */
  exhausted: boolean;
  notes: string[];
}

interface Entrant {
  build: Build;
  runner: Runner;
  judge: BuildJudge;
  failure?: Failure | undefined;
}

/** Engines word a syntax error well but place it badly, so the place comes from our parser. */
export function asSyntaxFailure(failure: Failure | undefined, code: string): Failure | undefined {
  if (failure?.kind !== "error" || !failure.error?.message.startsWith("SyntaxError")) return failure;
  const offset = syntaxErrorOffset(code);
  return offset === undefined ? failure : { kind: "syntax", error: { message: failure.error.message, offset } };
}

function hintsFor(puzzle: Puzzle, { build, judge }: Entrant): string[] {
  const name = puzzle.terms.io === "function" && build.kind !== "baseline" ? unneededName(build.code) : undefined;
  const blank = Buffer.byteLength(build.code.slice(build.code.trimEnd().length));
  return [
    ...(blank > 0 ? [`dropping the whitespace at the end saves ${plural(blank, "byte")}`] : []),
    ...(name ? [`nothing refers to ${name}, so dropping "${name}=" saves ${Buffer.byteLength(name) + 1} bytes`] : []),
    ...(judge.fellBack ? ["the fast path cannot model this code, so each case ran in a process of its own"] : []),
  ];
}

function notesFor(puzzle: Puzzle): string[] {
  if (!puzzle.reference) return [`${missingReference(puzzle)}: checked on the listed examples only`];
  if (!puzzle.generator) return [`no cases/${puzzle.name}/generate.ts: checked on the listed examples only`];
  if (!puzzle.config.draftGenerator) return [];
  return [
    `${puzzle.generator} is a draft and may yield illegal inputs: review it, then remove "draftGenerator" from puzzle.json`,
  ];
}

/** Saves the inputs that exposed failures. A read-only workspace gets a note, not an error. */
function saveFailures(puzzle: Puzzle, entrants: Entrant[]): string[] {
  // A draft's inputs may be illegal, and would outlive its correction.
  if (puzzle.config.draftGenerator) return [];
  try {
    for (const { failure } of entrants) {
      if (failure?.failed?.origin.kind !== "generated") continue;
      const cases = new Set([...(failure.after ?? []), failure.failed]);
      saveFailure(
        puzzle,
        Array.from(cases, ({ input }) => input),
      );
    }
    return [];
  } catch (error) {
    return [`the failing input was not saved: ${messageOf(error)}`];
  }
}

async function judgeAll(
  puzzle: Puzzle,
  oracle: Oracle,
  entrants: Entrant[],
  options: CheckOptions,
): Promise<PuzzleResult> {
  const isFunction = puzzle.terms.io === "function";
  const standing = (): Entrant[] => entrants.filter(({ failure }) => !failure);
  const round = async (judgeOne: (judge: BuildJudge) => Promise<Failure | undefined>): Promise<void> => {
    await Promise.all(
      standing().map(async (entrant) => {
        const failure = asSyntaxFailure(await judgeOne(entrant.judge), entrant.build.code);
        if (!failure) return;
        entrant.failure = await entrant.judge.shrink(failure);
        entrant.runner.close();
      }),
    );
    options.signal?.throwIfAborted();
  };

  const examples = await exampleCases(puzzle, oracle);
  const saved = await savedCases(puzzle, oracle);
  const stream = new CaseStream(oracle, options.seed);
  const runs = puzzle.reference && puzzle.generator ? options.runs : 0;
  if (runs > 0) await oracle.forgetAllBut(examples.map(({ input }) => input));
  // The next chunk is drawn while the builds run this one.
  const prefetch = (): Promise<Case[]> => {
    const chunk = stream.nextUpTo(runs);
    chunk.catch(() => {});
    return chunk;
  };
  let upcoming = prefetch();

  await round(async (judge) => {
    const failure = isFunction ? await judge.judgeEach(saved) : await judge.judgeBulk(saved);
    return (
      failure ??
      (await judge.judgeEach(examples)) ??
      (isFunction ? judge.judgeBulk([...saved, ...examples]) : undefined)
    );
  });
  let generated = 0;
  for (let chunk = await upcoming; chunk.length > 0 && standing().length > 0; chunk = await upcoming) {
    upcoming = prefetch();
    const firstCalls = isFunction && generated === 0 ? chunk.slice(0, FIRST_CALLS) : [];
    await round(async (judge) => (await judge.judgeEach(firstCalls)) ?? judge.judgeBulk(chunk));
    generated += chunk.length;
    options.onProgress?.(generated);
  }
  if (examples.length + saved.length + stream.delivered === 0) {
    throw new UserError(`cases/${puzzle.name}: nothing to check with; add examples or a generate.ts`);
  }

  return {
    puzzle,
    results: entrants.map((entrant) => ({
      build: entrant.build,
      failure: entrant.failure,
      hints: hintsFor(puzzle, entrant),
    })),
    examples,
    tested: { examples: examples.length, saved: saved.length, generated },
    exhausted: stream.exhausted,
    notes: [...notesFor(puzzle), ...saveFailures(puzzle, entrants)],
  };
}

/** Checks the reference against the examples, then every build against saved failures, examples and generated inputs. */
export async function checkPuzzle(
  puzzle: Puzzle,
  builds: Build[] | Promise<Build[]>,
  options: CheckOptions,
): Promise<PuzzleResult> {
  const [opened, built] = await Promise.allSettled([Oracle.open(puzzle), builds]);
  if (opened.status === "rejected") throw opened.reason;
  const oracle = opened.value;
  let entrants: Entrant[] = [];
  const close = (): void => {
    for (const { runner } of entrants) runner.close();
    oracle.close();
  };
  options.signal?.addEventListener("abort", close);
  try {
    options.signal?.throwIfAborted();
    if (built.status === "rejected") throw built.reason;
    entrants = built.value.map((build) => {
      const runner = createRunner(puzzle.terms, build.code, { engine: options.engine });
      return {
        build,
        runner,
        judge: new BuildJudge(puzzle, oracle, runner),
        failure: refusalOf(puzzle.terms, build.code),
      };
    });
    return await judgeAll(puzzle, oracle, entrants, options);
  } finally {
    options.signal?.removeEventListener("abort", close);
    close();
  }
}
