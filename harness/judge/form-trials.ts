import type { Case } from "../core/case.ts";
import { type Form, UNFIT } from "../core/conventions/convention.ts";
import { channelOf, conventionOf, formKey, give, groupsOf, ioOf, isTooHeavy, read } from "../core/conventions/form.ts";
import { kindOf } from "../core/kinds.ts";
import { count, isCountable, type Tally } from "../core/odds/tally.ts";
import { inputKey } from "../core/values.ts";
import { resultIn } from "../runner/in-form.ts";
import type { Outcome } from "../runner/outcome.ts";
import type { Runner } from "../runner/runner.ts";
import { Expectations } from "./expectations.ts";
import type { Oracle } from "./oracle.ts";

/** `near` is a wrong result of the right type, and `odd` one of another type. */
export type Mark = "right" | "near" | "odd" | "wrong" | "unknown";

export interface Trial {
  form: Form;
  marks: Mark[];
}

const TOO_HEAVY: Outcome = { kind: "threw", error: { message: "the result is too large to read" } };
const REFERENCE_SAMPLE = 300;
/** Two formats of standard input that agree on this many cases are taken to be one. */
const TELLING_CASES = 9;

export interface TrialSetup {
  oracle: Oracle;
  code: string;
  runnerFor(form: Form): Runner;
}

/** Calls some code on a few cases, and marks what comes back under each way of reading it. */
export class FormTrials {
  readonly cases: Case[];
  /** Spent by the reference on a sequence's terms, which says nothing about the code. */
  referenceMs = 0;
  private readonly setup: TrialSetup;
  private readonly expectations = new Map<string, Expectations>();
  private tallies: Promise<Tally[]> | undefined;

  constructor(setup: TrialSetup, cases: Case[]) {
    this.setup = setup;
    this.cases = cases;
  }

  private async casesFor(form: Form, cases: Case[]): Promise<Case[]> {
    const { oracle, code } = this.setup;
    const key = formKey(form.filter((use) => conventionOf(use).challenge === "sequence"));
    const expectations = this.expectations.get(key) ?? new Expectations(oracle, form, code);
    this.expectations.set(key, expectations);
    const started = performance.now();
    await expectations.prepare(cases);
    this.referenceMs += performance.now() - started;
    return cases.map(expectations.caseFor);
  }

  /** Where any output may be right, one that the reference was seen to give, or is like those if they are countless. */
  private async isPlausible(at: number, actual: unknown): Promise<boolean> {
    const { oracle } = this.setup;
    if (oracle.setup.terms.challenge !== "random" || !oracle.setup.reference) return true;
    this.tallies ??= oracle.tally(
      this.cases.map(({ input }) => input),
      REFERENCE_SAMPLE,
      0,
    );
    const [tally, own]: [Tally, Tally] = [(await this.tallies)[at] as Tally, new Map()];
    count(own, actual, oracle.setup.terms);
    return isCountable(tally)
      ? [...own.keys()].every((key) => tally.has(key))
      : kindOf(actual) === kindOf(this.cases[at]?.expected);
  }

  /** The form with the choices that only its results can settle. Nothing if they do not bear it out. */
  private borneOut(form: Form, results: unknown[], cases: Case[], isFinal: boolean): Form | undefined {
    const inputs = cases.map(({ input }) => give(form, input) as unknown[]);
    const settled = form.map((use, at) => {
      const { learn, isShownBy } = conventionOf(use);
      if (isFinal && isShownBy && !isShownBy(results, inputs, use.option)) return undefined;
      if (!learn) return use;
      const option = learn(
        results.map((result) => read(form.slice(at + 1), result)),
        cases.map(({ expected }) => expected),
      );
      return option === undefined ? undefined : { ...use, option };
    });
    return settled.every((use) => !!use) ? settled : undefined;
  }

  private async marked(given: Form, outcomes: Outcome[], cases: Case[], isFinal: boolean): Promise<Trial> {
    const { oracle } = this.setup;
    const results = cases.map((_, at) => outcomes[at] && resultIn(outcomes[at], given));
    const answered = cases.filter((_, at) => results[at]);
    const form = this.borneOut(
      given,
      results.flatMap((result) => (result ? [result.value] : [])),
      answered,
      isFinal,
    );
    const marks = results.map(async (result, at): Promise<Mark> => {
      if (!result) return outcomes[at]?.kind === "threw" ? "wrong" : "unknown";
      // Too few cases may have been run to settle it.
      if (!form) return isFinal ? "wrong" : "near";
      const { input, expected } = cases[at] as Case;
      const actual = read(form, result.value);
      if (actual === UNFIT) return "wrong";
      // A checker may throw on a value of a type that it was not written for.
      const [accepted] = await oracle.accept([{ input, actual, expected }]).catch(() => [false]);
      if (accepted === true && (await this.isPlausible(at, actual))) return "right";
      return kindOf(actual) === kindOf(expected) || oracle.setup.terms.challenge === "decision" ? "near" : "odd";
    });
    return { form: form ?? given, marks: await Promise.all(marks) };
  }

  /** These forms all call the code in the same way. */
  async tried(forms: Form[], count: number, ms: number): Promise<Trial[]> {
    const [first] = forms as [Form];
    const cases = await this.casesFor(first, this.cases.slice(0, count));
    const outcomes = await this.setup.runnerFor(first).probe(
      cases.map(({ input }) => input),
      ms,
    );
    const light = outcomes.map((one): Outcome => (one.kind === "returned" && isTooHeavy(one.value) ? TOO_HEAVY : one));
    return Promise.all(forms.map((form) => this.marked(form, light, cases, count >= this.cases.length)));
  }

  /** Groups the forms that call the code in the same way. */
  byCall(forms: Form[]): Form[][] {
    const { io } = this.setup.oracle.setup.terms;
    const calls = new Map<string, Form[]>();
    for (const form of forms) {
      const inputs = this.cases.slice(0, TELLING_CASES).map(({ input }) => give(form, input));
      const sequence = form.filter((use) => conventionOf(use).challenge === "sequence").map(({ name }) => name);
      const giving = form.filter((use) => conventionOf(use).give && use.name !== "program");
      const key = inputKey([ioOf(form, io), channelOf(form), groupsOf(form), sequence, giving, inputs]);
      calls.set(key, [...(calls.get(key) ?? []), form]);
    }
    return [...calls.values()];
  }
}
