import type { Case } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import { listingOf } from "../core/conventions/form.ts";
import { UserError } from "../core/error.ts";
import type { Engine } from "../runner/engine.ts";
import { CORES, createSlots } from "../runner/slots.ts";
import { plainAnswer } from "../workspace/baselines.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Build } from "../workspace/variants.ts";
import type { BuildJudge } from "./build-judge.ts";
import { Contender } from "./contender.ts";
import { hintsFor, notesFor, rejectionNotes } from "./hints.ts";
import { Hunter } from "./hunter.ts";
import { exampleCases, requireTwoDecisions, savedCases } from "./listed.ts";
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
  /** The one that it passed in, or comes nearest to having. */
  form: Form;
  /** What its pass does not cover. */
  limitations: string[];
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
  contender: Contender;
  failure?: Failure | undefined;
  /** It has changed its form partway, and must meet every input again. */
  isWaiting: boolean;
}

/** One check of one puzzle's builds. */
class Check {
  private readonly puzzle: Puzzle;
  private readonly oracle: Oracle;
  private readonly options: CheckOptions;
  private readonly entrants: Entrant[];
  private readonly inTurn: ReturnType<typeof createSlots>;
  private hunter: Hunter | undefined;
  /** Those that meet the inputs this time. */
  private active: Entrant[];
  /** The listed cases and the first generated ones, by which a form is found. */
  private known: Promise<Case[]> = Promise.resolve([]);

  constructor(puzzle: Puzzle, oracle: Oracle, builds: Build[], options: CheckOptions) {
    const { engine, seed } = options;
    this.puzzle = puzzle;
    this.oracle = oracle;
    this.options = options;
    this.entrants = builds.map((build) => ({
      build,
      contender: new Contender(oracle, build.code, { engine, seed }),
      failure: refusalOf(puzzle.terms, build.code),
      isWaiting: false,
    }));
    this.active = this.entrants;
    this.inTurn = createSlots(this.isCrowded ? CORES : MOST_RESIDENT);
  }

  private get standing(): Entrant[] {
    return this.active.filter(({ failure, isWaiting }) => !failure && !isWaiting);
  }

  private get isCrowded(): boolean {
    return this.standing.length > MOST_RESIDENT;
  }

  /** In the first round, an entrant that changes its form has nothing to catch up on. */
  private async round(
    judgeOne: (judge: BuildJudge, build: Build) => Promise<Failure | undefined>,
    isFirst: boolean = false,
  ): Promise<void> {
    const { isCrowded } = this;
    const known = (): Promise<Case[]> => this.known;
    const failureOf = async (entrant: Entrant): Promise<Failure | undefined> => {
      const { build, contender } = entrant;
      if (build.kind === "baseline") return asSyntaxFailure(await judgeOne(contender.judge, build), build.code);
      const found = isFirst
        ? await contender.settle((judge) => judgeOne(judge, build), known)
        : await judgeOne(contender.judge, build);
      const failure = found && !isFirst ? await contender.reconsider(found, known) : found;
      entrant.isWaiting = !!found && !failure;
      return failure && contender.judge.shrink(failure);
    };
    const turn = async (entrant: Entrant): Promise<void> => {
      entrant.failure = await failureOf(entrant);
      if (entrant.failure || entrant.isWaiting || isCrowded) entrant.contender.runner.rest();
    };
    await Promise.all(this.standing.map((entrant) => this.inTurn(() => turn(entrant))));
    this.options.signal?.throwIfAborted();
  }

  private async judgeListed(judge: BuildJudge, saved: Case[], examples: Case[]): Promise<Failure | undefined> {
    return (
      (await judge.judgeBulk(saved)) ??
      (await judge.judgeEach(examples)) ??
      (await judge.judgeOdds(examples)) ??
      (judge.isReused ? judge.judgeInTurn([...saved, ...examples]) : undefined)
    );
  }

  private async openSupply(
    examples: Case[],
    saved: Case[],
  ): Promise<{ stream: CaseStream; supply: Supply } | undefined> {
    const { puzzle, oracle } = this;
    const { runs, seed } = this.options;
    const { reference } = puzzle;
    if (!reference || !puzzle.generator || runs === 0) return undefined;
    this.hunter?.close();
    const hunter = new Hunter(puzzle.root, oracle.setup, seed);
    this.hunter = hunter;
    const known = examples.map(({ input }) => input);
    const codes = this.entrants.flatMap(({ build }) => (build.kind === "baseline" ? [] : build.code));
    const stream = await CaseStream.open(oracle, { seed, known, codes, mostListed: runs });
    const listed = [...known, ...saved.map(({ input }) => input)];
    return { stream, supply: new Supply({ stream, hunter, runs, listed, base: () => plainAnswer(puzzle, reference) }) };
  }

  /** Gives how many there were. */
  private async judgeGenerated(supply: Supply, first: Case[]): Promise<number> {
    // A hunt compares two outputs, and those of a random answer or a list of terms are not the reference's.
    const isComparable = ({ build, contender }: Entrant): boolean =>
      build.kind !== "baseline" && this.puzzle.terms.challenge !== "random" && !listingOf(contender.form);
    supply.aimAt(
      this.standing.filter(isComparable).map(({ build, contender }) => ({ ...build, form: contender.form })),
    );
    let [count, chunk] = [0, this.isCrowded ? [...first, ...(await supply.nextBatch())] : first];
    while (chunk.length > 0 && this.standing.length > 0) {
      // The next chunk is drawn while the builds run this one.
      const upcoming = this.isCrowded ? supply.nextBatch() : supply.next();
      upcoming.catch(() => {});
      // A baseline keeps no state between calls that the reference does not keep.
      await this.round((judge, { kind }) =>
        kind === "baseline" && judge.isReused ? judge.judgeInTurn(chunk) : judge.judgeBulk(chunk),
      );
      count += chunk.length;
      this.options.onProgress?.(count);
      if (this.active.some(({ failure }) => !failure)) chunk = await upcoming;
    }
    return count;
  }

  /** Takes the active entrants through every input. */
  private async pass(
    examples: Case[],
    saved: Case[],
  ): Promise<Pick<PuzzleResult, "domain" | "notes"> & { count: number }> {
    const { puzzle } = this;
    const opening = this.openSupply(examples, saved);
    const first = opening.then((opened) => opened?.supply.next() ?? []);
    this.known = first.then((cases) => [...examples, ...saved, ...cases.slice(0, REPEATED_CASES)]);
    this.known.catch(() => {});
    await this.round((judge) => this.judgeListed(judge, saved, examples), true);
    const { stream, supply } = (await opening) ?? {};
    const known = await this.known;
    if (known.length === 0)
      throw new UserError(`cases/${puzzle.name}: nothing to check with; add examples or a generate.ts`);
    requireTwoDecisions(puzzle, known);
    const count = supply ? await this.judgeGenerated(supply, await first) : 0;
    await this.round((judge) => judge.judgeRepeatedly(known));
    const isFinished = stream?.delivered === count;
    const isWhole = puzzle.isComplete || (isFinished && stream?.isWhole);
    return {
      count,
      domain: isWhole ? "whole" : isFinished && stream?.exhausted ? "dry" : "sampled",
      notes: supply?.notes ?? [],
    };
  }

  async run(): Promise<PuzzleResult> {
    const { puzzle, oracle, entrants } = this;
    const examples = await exampleCases(puzzle, oracle);
    const saved = await savedCases(puzzle, oracle);
    let longest = await this.pass(examples, saved);
    while (entrants.some(({ isWaiting }) => isWaiting)) {
      this.active = entrants.filter(({ isWaiting }) => isWaiting);
      for (const entrant of this.active) entrant.isWaiting = false;
      const again = await this.pass(examples, saved);
      if (again.count > longest.count) longest = again;
    }
    return {
      puzzle,
      results: entrants.map(({ build, failure, contender }) => ({
        build,
        failure,
        form: failure?.form ?? contender.form,
        limitations: failure ? [] : contender.judge.limitations,
        saving: failure && build.kind !== "baseline" ? remember(puzzle, oracle, failure) : undefined,
        hints: hintsFor(build, contender),
      })),
      examples,
      tested: { examples: examples.length, saved: saved.length, generated: longest.count },
      domain: longest.domain,
      notes: [...notesFor(puzzle), ...longest.notes, ...rejectionNotes(puzzle, oracle)],
    };
  }

  readonly close = (): void => {
    for (const { contender } of this.entrants) contender.close();
    this.hunter?.close();
    this.oracle.close();
  };
}

/** For reports that do not show each variant's limitations beside it. */
export const limitationNotes = ({ results }: PuzzleResult): string[] =>
  results.flatMap(({ build, limitations }) =>
    build.kind === "baseline" ? [] : limitations.map((one) => `${build.name}: ${one}`),
  );

/** Whether a build has passed every input that the puzzle has. */
export function isProof({ puzzle, domain }: PuzzleResult, { failure, limitations }: BuildResult): boolean {
  const isExact = !puzzle.config.draftGenerator && puzzle.terms.challenge !== "random" && limitations.length === 0;
  return !failure && domain === "whole" && isExact;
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
