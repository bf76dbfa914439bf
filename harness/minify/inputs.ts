import type { AnyNode } from "acorn";
import type { Case, Input } from "../core/case.ts";
import { exampleCases, savedCases } from "../judge/listed.ts";
import type { Oracle } from "../judge/oracle.ts";
import { CaseStream } from "../judge/stream.ts";
import { numberOf, stringOf } from "../syntax/nodes.ts";
import { parseScript, tryParse } from "../syntax/parse.ts";
import { descendants } from "../syntax/walk.ts";
import type { Puzzle } from "../workspace/puzzle.ts";

const MOST_PROBES = 3000;

/** The numbers and texts that code mentions, and the numbers next to them: where its behaviour is likeliest to turn. */
function constantsIn(code: string): (number | string)[] {
  const inner = (text: string): AnyNode[] => descendants(tryParse(text) ?? parseScript(""));
  const nodes = inner(code).flatMap((node) => [
    node,
    ...(stringOf(node)?.includes("for(") ? inner(stringOf(node) ?? "") : []),
  ]);
  const numbers = [0, ...nodes.flatMap((node) => numberOf(node) ?? [])].flatMap((value) => [
    value - 1,
    value,
    value + 1,
  ]);
  return [...new Set([...numbers, ...nodes.flatMap((node) => stringOf(node) ?? [])])];
}

/** Copies of a value, each with one of its first few leaves replaced by a constant of the same type. */
function withConstant(value: unknown, constant: number | string): unknown[] {
  if (!Array.isArray(value)) return typeof value === typeof constant ? [constant] : [];
  return value
    .slice(0, 3)
    .flatMap((item, index) => withConstant(item, constant).map((changed) => value.with(index, changed)));
}

/** Where the minifier's test inputs come from. None is given out twice. */
export class Inputs {
  readonly examples: Case[];
  readonly saved: Case[];
  private readonly oracle: Oracle;
  private readonly stream: CaseStream | undefined;
  private readonly probed = new Set<number | string>();

  private constructor(oracle: Oracle, examples: Case[], saved: Case[], stream: CaseStream | undefined) {
    this.oracle = oracle;
    this.examples = examples;
    this.saved = saved;
    this.stream = stream;
  }

  /** With no seed, nothing is generated. */
  static async open(puzzle: Puzzle, oracle: Oracle, seed: number | undefined): Promise<Inputs> {
    const examples = await exampleCases(puzzle, oracle);
    const saved = await savedCases(puzzle, oracle);
    if (seed !== undefined) await oracle.forgetAllBut(examples.map(({ input }) => input));
    return new Inputs(oracle, examples, saved, seed === undefined ? undefined : new CaseStream(oracle, seed));
  }

  get exhausted(): boolean {
    return this.stream?.exhausted ?? false;
  }

  /** Whether no more inputs can be had. */
  get isComplete(): boolean {
    return !this.stream || this.exhausted;
  }

  /** Up to `count` new cases, in growing chunks, so that a slow generator does not keep it long past `isLate`. */
  async draw(count: number, isLate: (drawn: number) => boolean): Promise<Case[]> {
    const cases: Case[] = [];
    for (
      let draws = 25;
      this.stream && cases.length < count && !this.exhausted;
      draws = Math.min(draws * 2, 250 + (cases.length >> 3))
    ) {
      cases.push(...(await this.stream.next(count - cases.length, draws)));
      if (isLate(Math.max(1, cases.length))) break;
    }
    return cases;
  }

  /** Inputs that hold the code's own constants, where the generator can tell that it might have yielded them. */
  async probes(code: string, bases: Case[]): Promise<Case[]> {
    if (this.isComplete) return [];
    const constants = constantsIn(code).filter((constant) => !this.probed.has(constant));
    for (const constant of constants) this.probed.add(constant);
    const tried = bases.flatMap(({ input }) => constants.flatMap((constant) => withConstant(input, constant)));
    const distinct = [...new Map(tried.slice(0, MOST_PROBES).map((input) => [String(input), input as Input])).values()];
    const isLegal = await this.oracle.recognise(distinct);
    const legal = distinct.filter((_, index) => isLegal[index]);
    const answers = await this.oracle.answer(legal);
    return answers.flatMap((answer, index): Case[] =>
      "value" in answer ? [{ input: legal[index] as Input, expected: answer.value, origin: { kind: "saved" } }] : [],
    );
  }
}
