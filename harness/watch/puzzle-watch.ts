import { messageOf, UserError } from "../core/error.ts";
import { freshSeed } from "../core/random.ts";
import { byteCount } from "../core/size.ts";
import { checkPuzzle, type PuzzleResult } from "../judge/check.ts";
import { isLimitFailure } from "../judge/verdict.ts";
import { rememberBest, standingBests, withdrawBest, wouldBeBest } from "../workspace/bests.ts";
import { loadPuzzle, type Puzzle, type PuzzlePlace } from "../workspace/puzzle.ts";
import { type Build, loadVariant, variantNames, variantPath } from "../workspace/variants.ts";
import type { WatchEvent } from "./events.ts";
import { QuickJudge } from "./quick-judge.ts";
import { definitionStamp, stampOf } from "./snapshot.ts";

export interface WatchOptions {
  runs: number;
  seed?: number | undefined;
  onEvent: (event: WatchEvent) => void;
}

/** One saved text on its way through the checks. */
interface Attempt {
  build: Build;
  savedAt: string;
  /** `overtaken` means that a later save replaced it. It is still checked, quietly, if it could be a best. */
  stage: "saved" | "passed-examples" | "overtaken";
}

const withoutReference = (puzzle: Puzzle): Puzzle => ({ ...puzzle, reference: undefined, generator: undefined });

/** What is known of one puzzle's files, and the checks that are still owed. Work that is aborted stays owed. */
export class PuzzleWatch {
  private readonly place: PuzzlePlace;
  private readonly options: WatchOptions;
  private readonly stamps = new Map<string, string>();
  private readonly sizes = new Map<string, { bytes: number; hasPassed: boolean }>();
  private readonly notes = new Set<string>();
  private definition: string | undefined;
  private loaded: { definition: string | undefined; judge: QuickJudge | undefined } | undefined;
  private isBestConfirmed = false;
  /** Newest first. */
  private attempts: Attempt[] = [];

  constructor(place: PuzzlePlace, options: WatchOptions) {
    this.place = place;
    this.options = options;
  }

  private complain(error: unknown, consequence: string = ""): void {
    this.options.onEvent({ type: "problem", message: messageOf(error) + consequence });
  }

  private noticeSave(name: string): void {
    for (const attempt of this.attempts) if (attempt.build.name === name) attempt.stage = "overtaken";
    try {
      const build = loadVariant(this.place, name);
      this.attempts = this.attempts.filter(
        (attempt) => attempt.build.name !== name || attempt.build.code !== build.code,
      );
      // Editors empty a file before they write it.
      if (build.code !== "") this.attempts.unshift({ build, savedAt: new Date().toISOString(), stage: "saved" });
    } catch (error) {
      this.complain(error);
    }
  }

  /** Looks at the files, and tells whether there is new work. */
  rescan(): boolean {
    const definition = definitionStamp(this.place);
    let hasChanged = definition !== this.definition;
    if (hasChanged) this.stamps.clear();
    this.definition = definition;
    for (const name of variantNames(this.place).reverse()) {
      const stamp = stampOf(this.place.root, variantPath(this.place, name));
      if (stamp === undefined || stamp === this.stamps.get(name)) continue;
      this.stamps.set(name, stamp);
      this.noticeSave(name);
      hasChanged = true;
    }
    return hasChanged;
  }

  private async openJudge(): Promise<QuickJudge | undefined> {
    try {
      const puzzle = loadPuzzle(this.place.root, this.place.name);
      return await QuickJudge.open(puzzle).catch(async (error: unknown) => {
        const fallback = await QuickJudge.open(withoutReference(puzzle));
        if (fallback.examples.length === 0) throw error;
        this.complain(error, "; only the examples are checked until that is fixed");
        return fallback;
      });
    } catch (error) {
      this.complain(error);
      return undefined;
    }
  }

  /** Gives each new save its verdict on the examples. */
  async judgeSaves(signal: AbortSignal): Promise<void> {
    const { definition } = this;
    if (!this.loaded || this.loaded.definition !== definition) {
      this.loaded?.judge?.close();
      this.loaded = { definition, judge: await this.openJudge() };
      this.isBestConfirmed = false;
    }
    const { judge } = this.loaded;
    if (!judge) return;
    for (const attempt of this.attempts.filter(({ stage }) => stage === "saved")) {
      const { build } = attempt;
      signal.throwIfAborted();
      const { failure, form } = await judge.judge(build.code, signal);
      signal.throwIfAborted();
      const previous = this.sizes.get(build.name);
      if (!failure || !previous?.hasPassed)
        this.sizes.set(build.name, { bytes: byteCount(build.code), hasPassed: !failure });
      attempt.stage = "passed-examples";
      if (failure) this.attempts = this.attempts.filter((other) => other !== attempt);
      const { puzzle, examples } = judge;
      this.options.onEvent({
        type: "examples",
        puzzle,
        build,
        count: examples.length,
        failure,
        form,
        previousBytes: previous?.bytes,
      });
    }
  }

  private async check(puzzle: Puzzle, build: Build, signal: AbortSignal): Promise<PuzzleResult> {
    const { runs, seed = freshSeed() } = this.options;
    try {
      return await checkPuzzle(puzzle, [build], { runs, seed, signal });
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof UserError) || !puzzle.reference) throw error;
      this.complain(error, "; only the examples were checked");
      return { ...(await checkPuzzle(withoutReference(puzzle), [build], { runs, seed, signal })), notes: [] };
    }
  }

  /** A best from before the puzzle was corrected may be wrong, and must not stand in the way of a right one. */
  private async confirmBest(puzzle: Puzzle, signal: AbortSignal): Promise<void> {
    for (const { variant, code } of standingBests(puzzle)) {
      const failure = (await this.check(puzzle, { name: variant, kind: "authored", code }, signal)).results[0]?.failure;
      // A limit may have been hit only because the machine is busy.
      if (!failure || isLimitFailure(failure)) return;
      withdrawBest(puzzle, code);
      this.options.onEvent({ type: "withdrawn", puzzle, code });
    }
  }

  private async finish(puzzle: Puzzle, { build, savedAt, stage }: Attempt, signal: AbortSignal): Promise<void> {
    const isCandidate = wouldBeBest(puzzle, build.code, stage === "overtaken" ? savedAt : undefined);
    if (stage === "overtaken" && !isCandidate) return;
    const result = await this.check(puzzle, build, signal);
    if (stage !== "overtaken") this.options.onEvent({ type: "checked", result });
    for (const message of result.notes.filter((note) => !this.notes.has(note))) {
      this.notes.add(message);
      this.options.onEvent({ type: "note", message });
    }
    if (result.results[0]?.failure || !isCandidate) return;
    const isBestNow = wouldBeBest(puzzle, build.code);
    rememberBest(puzzle, build, savedAt);
    if (isBestNow) this.options.onEvent({ type: "best", puzzle, build });
  }

  /** Runs the full check on the saves that passed the examples, and remembers any new best. */
  async checkSaves(signal: AbortSignal): Promise<void> {
    const puzzle = this.loaded?.judge?.puzzle;
    if (!puzzle) return;
    const tolerating = async (work: Promise<void>): Promise<void> => {
      await work.catch((error: unknown) => signal.aborted || this.complain(error));
      signal.throwIfAborted();
    };
    if (!this.isBestConfirmed) await tolerating(this.confirmBest(puzzle, signal));
    this.isBestConfirmed = true;
    for (const attempt of [...this.attempts]) {
      await tolerating(this.finish(puzzle, attempt, signal));
      this.attempts = this.attempts.filter((other) => other !== attempt);
    }
  }
}
