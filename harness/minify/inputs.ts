import type { Case, Input, Recipe } from "../core/case.ts";
import { exampleCases, savedCases } from "../judge/listed.ts";
import type { Oracle } from "../judge/oracle.ts";
import { CaseStream, type StreamOptions } from "../judge/stream.ts";
import type { Puzzle } from "../workspace/puzzle.ts";

const FIRST_TRIES = 25;

/** Where the minifier's test inputs come from. None is given out twice. */
export class Inputs {
  readonly examples: Case[];
  readonly saved: Case[];
  private readonly stream: CaseStream | undefined;
  private readonly isComplete: boolean;

  private constructor(examples: Case[], saved: Case[], stream: CaseStream | undefined, isComplete: boolean) {
    this.isComplete = isComplete;
    this.examples = examples;
    this.saved = saved;
    this.stream = stream;
  }

  /** With no options, nothing is generated. */
  static async open(
    puzzle: Puzzle,
    oracle: Oracle,
    options: Omit<StreamOptions, "known"> | undefined,
  ): Promise<Inputs> {
    const examples = await exampleCases(puzzle, oracle);
    const saved = await savedCases(puzzle, oracle);
    const known = [...examples, ...saved].map(({ input }) => input);
    return new Inputs(
      examples,
      saved,
      options && (await CaseStream.open(oracle, { ...options, known })),
      puzzle.isComplete,
    );
  }

  get listed(): Case[] {
    return [...this.examples, ...this.saved];
  }

  get listedInputs(): Input[] {
    return this.listed.map(({ input }) => input);
  }

  get generates(): boolean {
    return this.stream !== undefined;
  }

  /** The generator has few enough inputs to give them all. */
  get isSmall(): boolean {
    return this.stream?.domainSize !== undefined;
  }

  /** Every input of the puzzle has been given out. */
  get isWhole(): boolean {
    return this.stream?.isWhole ?? this.isComplete;
  }

  get exhausted(): boolean {
    return this.stream?.exhausted ?? this.isComplete;
  }

  /** Up to `count` new cases, in growing chunks, so that a slow generator does not keep it long past `isLate`. */
  async draw(count: number, isLate: (drawn: number) => boolean): Promise<Case[]> {
    const cases: Case[] = [];
    for (let tries = FIRST_TRIES; this.stream && cases.length < count && !this.exhausted; ) {
      cases.push(...(await this.stream.next(count - cases.length, tries)));
      if (isLate(Math.max(1, cases.length))) break;
      tries = Math.min(tries * 2, 250 + (cases.length >> 3));
    }
    return cases;
  }

  /** A hunt's finds as cases, in their order, and those of them that had not been given out. */
  async adopt(recipes: Recipe[]): Promise<{ all: (Case | undefined)[]; added: Case[] }> {
    return (await this.stream?.adopt(recipes)) ?? { all: [], added: [] };
  }
}
