import type { Case } from "../core/case.ts";
import { UserError } from "../core/error.ts";
import type { Engine } from "../runner/engine.ts";
import { Runner } from "../runner/runner.ts";
import { CORES, createSlots } from "../runner/slots.ts";
import { plainAnswer } from "../workspace/baselines.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import { BuildJudge } from "./build-judge.ts";
import { hintsFor, notesFor, rejectionNotes } from "./hints.ts";
import { Hunter } from "./hunter.ts";
import { exampleCases, savedCases } from "./listed.ts";
import { Oracle } from "./oracle.ts";
import { remember, type Saving } from "./remember.ts";
import { CaseStream } from "./stream.ts";
import { Supply } from "./supply.ts";
import { asSyntaxFailure, type Failure, refusalOf } from "./verdict.ts";

/** Up to this many builds keep their processes between chunks. More take turns, and end theirs after each. */
const MOST_RESIDENT = 6;
/** Generated cases that are run again, beside the listed ones, where code may pass by chance. */
const REPEATED_CASES = 50;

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
  saving?: Saving;
  hints: string[];
}

export interface PuzzleResult {
  puzzle: Puzzle;
  results: BuildResult[];
  /** The listed examples, as they were run. */
  examples: Case[];
  tested: { examples: number; saved: number; generated: number };
  /** `whole` if every input that the generator has was run; `dry` if it has long yielded nothing new. */
  domain: "whole" | "dry" | "sampled";
  notes: string[];
}

interface Entrant {
  build: Build;
  runner: Runner;
  judge: BuildJudge;
  failure?: Failure | undefined;
}

/** One check of one puzzle's builds. */
class Check {
  private readonly puzzle: Puzzle;
  private readonly oracle: Oracle;
  private readonly hunter: Hunter;
  private readonly options: CheckOptions;
  private readonly entrants: Entrant[];
  private readonly inTurn: ReturnType<typeof createSlots>;

  constructor(puzzle: Puzzle, oracle: Oracle, builds: Build[], options: CheckOptions) {
    const { engine, seed } = options;
    this.puzzle = puzzle;
    this.oracle = oracle;
    this.options = options;
    this.hunter = new Hunter(puzzle.root, oracle.setup, seed);
    this.entrants = builds.map((build) => {
      const runner = new Runner(puzzle.terms, build.code, { engine, seed });
      return { build, runner, judge: new BuildJudge(oracle, runner), failure: refusalOf(puzzle.terms, build.code) };
    });
    this.inTurn = createSlots(this.isCrowded ? CORES : MOST_RESIDENT);
  }

  private get standing(): Entrant[] {
    return this.entrants.filter(({ failure }) => !failure);
  }

  private get isCrowded(): boolean {
    return this.standing.length > MOST_RESIDENT;
  }

  private async round(judgeOne: (entrant: Entrant) => Promise<Failure | undefined>): Promise<void> {
    const { isCrowded } = this;
    const turn = async (entrant: Entrant): Promise<void> => {
      const { build, judge, runner } = entrant;
      const failure = asSyntaxFailure(await judgeOne(entrant), build.code);
      if (failure) entrant.failure = build.kind === "baseline" ? failure : await judge.shrink(failure);
      if (failure || isCrowded) runner.rest();
    };
    await Promise.all(this.standing.map((entrant) => this.inTurn(() => turn(entrant))));
    this.options.signal?.throwIfAborted();
  }

  private async judgeListed({ judge }: Entrant, saved: Case[], examples: Case[]): Promise<Failure | undefined> {
    const isFunction = this.puzzle.terms.io === "function";
    return (
      (await judge.judgeBulk(saved)) ??
      (await judge.judgeEach(examples)) ??
      (isFunction ? judge.judgeInTurn([...saved, ...examples]) : undefined)
    );
  }

  private async openSupply(
    examples: Case[],
    saved: Case[],
  ): Promise<{ stream: CaseStream; supply: Supply } | undefined> {
    const { puzzle, oracle, hunter } = this;
    const { runs, seed } = this.options;
    const { reference } = puzzle;
    if (!reference || !puzzle.generator || runs === 0) return undefined;
    const known = examples.map(({ input }) => input);
    const codes = this.entrants.flatMap(({ build }) => (build.kind === "baseline" ? [] : build.code));
    const stream = await CaseStream.open(oracle, { seed, known, codes, mostListed: runs });
    const listed = [...known, ...saved.map(({ input }) => input)];
    return { stream, supply: new Supply({ stream, hunter, runs, listed, base: () => plainAnswer(puzzle, reference) }) };
  }

  /** Gives how many there were, and the first few. */
  private async judgeGenerated(supply: Supply, first: Promise<Case[]>): Promise<{ count: number; some: Case[] }> {
    supply.aimAt(this.standing.flatMap(({ build }) => (build.kind === "baseline" ? [] : build)));
    const isFunction = this.puzzle.terms.io === "function";
    const some = (await first).slice(0, REPEATED_CASES);
    let [count, chunk] = [0, this.isCrowded ? [...(await first), ...(await supply.nextBatch())] : await first];
    while (chunk.length > 0 && this.standing.length > 0) {
      // The next chunk is drawn while the builds run this one.
      const upcoming = this.isCrowded ? supply.nextBatch() : supply.next();
      upcoming.catch(() => {});
      // A baseline keeps no state between calls that the reference does not keep.
      await this.round(({ judge, build }) =>
        build.kind === "baseline" && isFunction ? judge.judgeInTurn(chunk) : judge.judgeBulk(chunk),
      );
      count += chunk.length;
      this.options.onProgress?.(count);
      if (this.standing.length > 0) chunk = await upcoming;
    }
    return { count, some };
  }

  async run(): Promise<PuzzleResult> {
    const { puzzle, oracle } = this;
    const examples = await exampleCases(puzzle, oracle);
    const saved = await savedCases(puzzle, oracle);
    const opening = this.openSupply(examples, saved);
    const first = opening.then((opened) => opened?.supply.next() ?? []);
    first.catch(() => {});
    await this.round((entrant) => this.judgeListed(entrant, saved, examples));
    const { stream, supply } = (await opening) ?? {};
    const { count, some } = supply ? await this.judgeGenerated(supply, first) : { count: 0, some: [] };
    if (examples.length + saved.length + some.length === 0) {
      throw new UserError(`cases/${puzzle.name}: nothing to check with; add examples or a generate.ts`);
    }
    await this.round(({ judge, build }) => judge.judgeRepeatedly(build.code, [...saved, ...examples, ...some]));

    const isFinished = stream?.delivered === count;
    return {
      puzzle,
      results: this.entrants.map(({ build, failure, judge }) => ({
        build,
        failure,
        saving: failure && build.kind !== "baseline" ? remember(puzzle, oracle, failure) : undefined,
        hints: hintsFor(puzzle, build, judge.fellBack),
      })),
      examples,
      tested: { examples: examples.length, saved: saved.length, generated: count },
      domain: isFinished && stream?.isWhole ? "whole" : isFinished && stream?.exhausted ? "dry" : "sampled",
      notes: [...notesFor(puzzle), ...(supply?.notes ?? []), ...rejectionNotes(puzzle, oracle)],
    };
  }

  readonly close = (): void => {
    for (const { runner } of this.entrants) runner.close();
    this.hunter.close();
    this.oracle.close();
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
  const check = new Check(puzzle, opened.value, built.status === "fulfilled" ? built.value : [], options);
  options.signal?.addEventListener("abort", check.close);
  try {
    options.signal?.throwIfAborted();
    if (built.status === "rejected") throw built.reason;
    return await check.run();
  } finally {
    options.signal?.removeEventListener("abort", check.close);
    check.close();
  }
}
