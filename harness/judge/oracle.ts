import type { Case, Draw, Input } from "../core/case.ts";
import { UserError } from "../core/error.ts";
import { showValue } from "../core/text.ts";
import { ChildChannel } from "../runner/child-channel.ts";
import type { Answer, OracleReply, OracleSetup, OracleTask, Role, Trial } from "../runner/oracle-protocol.ts";
import type { Stopped } from "../runner/outcome.ts";
import { createSlots } from "../runner/slots.ts";
import { bundleModule } from "../workspace/bundle.ts";
import type { Puzzle } from "../workspace/puzzle.ts";

/** A readable reference may be slower than an answer, so it gets more than the puzzle's limits. */
const LEAST_TIME_MS = 5000;
const LEAST_MEMORY_MB = 1024;

/** The puzzle's own code (reference, generator and checker), in a process where it can hang or crash harmlessly. */
export class Oracle {
  private readonly puzzle: Puzzle;
  private readonly channel: ChildChannel;
  private readonly limits: { timeMs: number; memoryMb: number };
  private readonly shrinkSlot = createSlots(1);
  private readonly drawSlot = createSlots(1);
  private isSetUp = false;
  readonly setup: OracleSetup;

  private constructor(puzzle: Puzzle, channel: ChildChannel, setup: OracleSetup) {
    const { timeMs, memoryMb } = puzzle.terms.limits;
    this.puzzle = puzzle;
    this.channel = channel;
    this.setup = setup;
    this.limits = { timeMs: Math.max(timeMs, LEAST_TIME_MS), memoryMb: Math.max(memoryMb, LEAST_MEMORY_MB) };
  }

  static async open(puzzle: Puzzle): Promise<Oracle> {
    const channel = new ChildChannel("oracle", [], puzzle.root);
    if (puzzle.reference) channel.start();
    try {
      const [reference, generator, checker] = await Promise.all(
        [puzzle.reference, puzzle.generator, puzzle.checker].map((path) => bundleModule(puzzle.root, path)),
      );
      return new Oracle(puzzle, channel, { io: puzzle.terms.io, reference, generator, checker });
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
    const subject = `${this.puzzle[role]}: the ${role}`;
    if ("stopped" in response) {
      const input = inputs[response.index];
      const place = input === undefined ? "" : ` on ${showValue(input, 200)}`;
      const isDrafted = this.puzzle.config.draftGenerator && task.type === "answer" && !task.inputs;
      const advice = isDrafted ? `; if that input is illegal, correct the draft in ${this.puzzle.generator}` : "";
      throw new UserError(`${subject} ${this.describeStop(response.stopped)}${place}${advice}`);
    }
    if ("error" in response.reply) throw new UserError(`${subject} fails: ${response.reply.error}`);
    return response.reply.result;
  }

  answer(inputs: Input[]): Promise<Answer[]> {
    return this.ask("reference", { type: "answer", inputs }, inputs);
  }

  /** Starts a new run of `generate`, which will yield no input twice, and none of these. */
  async forgetAllBut(keep: Input[]): Promise<void> {
    await this.ask("generator", { type: "forget", keep });
  }

  generate(seed: number, draws: number, limit: number): Promise<Case[]> {
    return this.drawSlot(async () => {
      const drawn = await this.ask<Omit<Case, "expected">[]>("generator", { type: "draw", seed, draws, limit });
      const inputs = drawn.map(({ input }) => input);
      const answers = inputs.length > 0 ? await this.ask<Answer[]>("reference", { type: "answer" }, inputs) : [];
      return drawn.flatMap((draft, index) => {
        const answer = answers[index] as Answer;
        if ("value" in answer) return { ...draft, expected: answer.value };
        // A drafted generator knows no rules, so the reference decides what is legal.
        if (this.puzzle.config.draftGenerator) return [];
        const input = showValue(draft.input, 200);
        throw new UserError(
          `${this.puzzle.reference}: the reference fails on the generated input ${input}: ${answer.error}`,
        );
      });
    });
  }

  /** For each input, whether the generator can tell that it could yield it. */
  recognise(inputs: Input[]): Promise<boolean[]> {
    return this.ask("generator", { type: "recognise", inputs });
  }

  check(trials: Trial[]): Promise<(boolean | string)[]> {
    const inputs = trials.map(({ input }) => input);
    return this.ask("checker", { type: "check", trials }, inputs);
  }

  /** Offers ever smaller cases to `stillFails`, until there is none left or `budgetMs` is spent. */
  shrink(draw: Draw, budgetMs: number, stillFails: (smaller: Case) => Promise<boolean>): Promise<void> {
    return this.shrinkSlot(async () => {
      const deadline = performance.now() + budgetMs;
      await this.ask("generator", { type: "start-shrinking", draw });
      for (let descend = false; performance.now() < deadline; ) {
        const input: Input | undefined = await this.ask("generator", { type: "next-smaller", descend });
        if (input === undefined) return;
        const [answer] = await this.answer([input]);
        const origin = { kind: "generated", draw } as const;
        descend =
          answer !== undefined && "value" in answer && (await stillFails({ input, expected: answer.value, origin }));
      }
    });
  }

  close(): void {
    this.channel.close();
  }
}
