import { type Acceptance, accept, type Comparand } from "../core/accept.ts";
import type { Case, Input, Recipe } from "../core/case.ts";
import { UserError } from "../core/error.ts";
import type { Tally } from "../core/odds/tally.ts";
import { SITES } from "../core/sites/index.ts";
import { showValue } from "../core/text.ts";
import type { Deal } from "../hunt/dealer.ts";
import { ChildChannel } from "../runner/child-channel.ts";
import type {
  Answer,
  Drawn,
  DrawReply,
  OracleReply,
  OracleSetup,
  OracleTask,
  Role,
} from "../runner/oracle-protocol.ts";
import type { Stopped } from "../runner/outcome.ts";
import { GUARD_FLAGS } from "../runner/processes.ts";
import { createSlots } from "../runner/slots.ts";
import { bundleModule } from "../workspace/bundle.ts";
import type { Puzzle } from "../workspace/puzzle.ts";

/** A readable reference may be slower than an answer, so it gets more than the puzzle's limits. */
const LEAST_TIME_MS = 5000;
const LEAST_MEMORY_MB = 1024;

/** The puzzle's own code (reference, generator and checker), in a process where it can hang or crash harmlessly. */
export class Oracle {
  readonly setup: OracleSetup;
  /** Steered inputs that the reference threw on, which were skipped, each with its complaint. */
  readonly rejected = new Set<string>();
  readonly puzzle: Puzzle;
  private readonly channel: ChildChannel;
  private readonly limits: { timeMs: number; memoryMb: number };
  private readonly shrinkSlot = createSlots(1);
  private readonly drawSlot = createSlots(1);
  private isSetUp = false;

  private constructor(puzzle: Puzzle, channel: ChildChannel, setup: OracleSetup) {
    const { timeMs, memoryMb } = puzzle.terms.limits;
    this.puzzle = puzzle;
    this.channel = channel;
    this.setup = setup;
    this.limits = { timeMs: Math.max(timeMs, LEAST_TIME_MS), memoryMb: Math.max(memoryMb, LEAST_MEMORY_MB) };
  }

  /** `standIn` is an answer, with its form, to take the place of a missing reference. It runs under the guards, as all answers do. */
  static async open(puzzle: Puzzle, standIn?: OracleSetup["standIn"]): Promise<Oracle> {
    const { root, terms, config } = puzzle;
    const flags = standIn === undefined ? [] : GUARD_FLAGS;
    const channel = new ChildChannel("oracle", { flags, cwd: root, stackMb: terms.limits.stackMb });
    if (puzzle.reference) channel.start();
    try {
      const [reference, generator, checker] = await Promise.all(
        [puzzle.reference, puzzle.generator, puzzle.checker].map((path) => bundleModule(root, path)),
      );
      return new Oracle(puzzle, channel, {
        terms,
        isDraft: config.draftGenerator,
        reference,
        generator,
        checker,
        standIn,
      });
    } catch (error) {
      channel.close();
      throw error;
    }
  }

  private describeStop({ reason, detail }: Stopped): string {
    if (reason === "timeout") return `hangs (no result in ${this.limits.timeMs} ms)`;
    return reason === "memory" ? `runs out of memory (${this.limits.memoryMb} MB)` : `crashes (${detail})`;
  }

  private async ask<Result>(role: Role, task: OracleTask, inputs: Input[] = []): Promise<Result> {
    const response = await this.channel.request<OracleReply<Result>>(() => {
      const setup = this.isSetUp && this.channel.isRunning ? undefined : this.setup;
      this.isSetUp = true;
      return { setup, task };
    }, this.limits);
    const subject = this.puzzle[role] ? `${this.puzzle[role]}: the ${role}` : `golfed/${this.puzzle.name}: the start`;
    if ("stopped" in response) {
      const input = inputs[response.index];
      const place = input === undefined ? "" : ` on ${showValue(input, 200)}`;
      const isDrafted = this.setup.isDraft && task.type === "answer" && !task.inputs;
      const advice = isDrafted ? `; if that input is illegal, correct the draft in ${this.puzzle.generator}` : "";
      throw new UserError(`${subject} ${this.describeStop(response.stopped)}${place}${advice}`);
    }
    if ("error" in response.reply) throw new UserError(`${subject} fails: ${response.reply.error}`);
    return response.reply.result;
  }

  answer(inputs: Input[]): Promise<Answer[]> {
    return this.ask("reference", { type: "answer", inputs }, inputs);
  }

  /** What the reference gives in so many runs on each input, or in as many as there is time for. */
  tally(inputs: Input[], times: number, seed: number): Promise<Tally[]> {
    return this.ask("reference", { type: "tally", inputs, times, seed }, inputs);
  }

  /** Starts dealing generated inputs. Gives the size of the domain, if it is small enough to be dealt whole. */
  deal(deal: Deal): Promise<number | undefined> {
    return this.ask("generator", { type: "deal", deal });
  }

  /** Nothing if the site would refuse the right output, for then it can have no such test. */
  private generatedCase(input: Input, expected: unknown, recipe: Recipe): Case | undefined {
    const isRefused = typeof expected === "string" && SITES[this.setup.terms.site].refuseOutput?.(expected);
    return isRefused ? undefined : { input, expected, origin: { kind: "generated", recipe } };
  }

  /** The inputs just drawn, with the reference's answers. One that it rejects leaves a gap. */
  private async answered(drawn: Drawn[]): Promise<(Case | undefined)[]> {
    const inputs = drawn.map(({ input }) => input);
    const answers = inputs.length > 0 ? await this.ask<Answer[]>("reference", { type: "answer" }, inputs) : [];
    return drawn.map(({ input, recipe, isSteered }, index) => {
      const answer = answers[index] as Answer;
      if ("value" in answer) return this.generatedCase(input, answer.value, recipe);
      // A drafted generator knows no rules, so the reference decides what is legal.
      if (this.setup.isDraft || !this.setup.reference) return undefined;
      const complaint = `${showValue(input, 200)}: ${answer.error}`;
      if (!isSteered)
        throw new UserError(`${this.puzzle.reference}: the reference fails on the generated input ${complaint}`);
      // The hunt aims at every `throw`, and finds ones that a sound generator would not meet in years.
      this.rejected.add(complaint);
      return undefined;
    });
  }

  /** Up to `limit` new cases, from at most `tries` draws. */
  draw(tries: number, limit: number): Promise<Omit<DrawReply, "drawn"> & { cases: Case[] }> {
    return this.drawSlot(async () => {
      const { drawn, ...rest } = await this.ask<DrawReply>("generator", { type: "draw", tries, limit });
      return { ...rest, cases: (await this.answered(drawn)).filter((one) => one !== undefined) };
    });
  }

  /** Makes cases of a hunt's finds, in their order, and has their near misses dealt from now on. */
  adopt(recipes: Recipe[]): Promise<{ found: Case | undefined; isNew: boolean }[]> {
    return this.drawSlot(async () => {
      const drawn = await this.ask<Drawn[]>("generator", { type: "adopt", recipes });
      return (await this.answered(drawn)).map((found, index) => ({ found, isNew: !!drawn[index]?.isNew }));
    });
  }

  /** For each input, whether the generator can tell that it could yield it. */
  recognise(inputs: Input[]): Promise<boolean[]> {
    return this.ask("generator", { type: "recognise", inputs });
  }

  /** A checker is the user's code, so with one the deciding is done in the child. */
  async accept(comparands: Comparand[]): Promise<Acceptance[]> {
    if (!this.setup.checker) return comparands.map((comparand) => accept(comparand, this.setup.terms, undefined));
    return this.ask(
      "checker",
      { type: "accept", comparands },
      comparands.map(({ input }) => input),
    );
  }

  /** Offers ever smaller cases to `stillFails`, until there is none left or `budgetMs` is spent. */
  shrink(recipe: Recipe, budgetMs: number, stillFails: (smaller: Case) => Promise<boolean>): Promise<void> {
    return this.shrinkSlot(async () => {
      const deadline = performance.now() + budgetMs;
      await this.ask("generator", { type: "start-shrinking", recipe });
      for (let descend = false; performance.now() < deadline; ) {
        const input: Input | undefined = await this.ask("generator", { type: "next-smaller", descend });
        if (input === undefined) return;
        const [answer] = await this.answer([input]);
        const smaller: Case | undefined =
          answer && "value" in answer ? this.generatedCase(input, answer.value, recipe) : undefined;
        descend = smaller !== undefined && (await stillFails(smaller));
      }
    });
  }

  close(): void {
    this.channel.close();
  }
}
