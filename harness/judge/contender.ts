import type { Case } from "../core/case.ts";
import { type Form, mayPrint } from "../core/conventions/convention.ts";
import { describeForm, formKey, PLAIN } from "../core/conventions/form.ts";
import type { ChildChannel } from "../runner/child-channel.ts";
import { Runner, type RunnerOptions } from "../runner/runner.ts";
import { sandboxChannel } from "../runner/sandbox.ts";
import { BuildJudge } from "./build-judge.ts";
import { likeliestForm } from "./likeliest-form.ts";
import type { Oracle } from "./oracle.ts";
import { asSyntaxFailure, type Failure } from "./verdict.ts";

/** Each failure rules out every form that it can, so a few are enough to leave one or none. */
const MOST_FORMS = 8;

export interface ContenderOptions extends RunnerOptions {
  isHurried?: boolean;
}

/** Some code, and the form that it is held to. That is the reference's own until a failure points to another. */
export class Contender {
  runner!: Runner;
  judge!: BuildJudge;
  /** Without any currying that the code shows by itself. */
  chosen!: Form;
  private readonly oracle: Oracle;
  private readonly code: string;
  private readonly options: ContenderOptions & { channel: ChildChannel };
  private readonly failed: { form: Form; witness: Case; failure: Failure }[] = [];

  constructor(oracle: Oracle, code: string, options: ContenderOptions = {}) {
    this.oracle = oracle;
    this.code = code;
    this.options = { ...options, channel: options.channel ?? sandboxChannel(oracle.setup.terms) };
    this.take(options.form ?? PLAIN);
  }

  get form(): Form {
    return this.runner.form;
  }

  /** The cases that have ruled out other forms, which this one must pass too. */
  get witnesses(): Case[] {
    return this.failed.map(({ witness }) => witness);
  }

  private readonly runnerFor = (form: Form): Runner =>
    new Runner(this.oracle.setup.terms, this.code, { ...this.options, form });

  private take(form: Form): void {
    this.chosen = form;
    this.runner = this.runnerFor(form);
    this.judge = new BuildJudge(this.oracle, this.runner, this.options.seed);
  }

  private mayHaveOtherForm({ kind }: Failure, { input }: Case): boolean {
    const { conventions = [], io } = this.oracle.setup.terms;
    // A module is no valid function, and an anonymous function no valid program.
    if (kind === "syntax" && !/\b(import|await|function)\b/.test(this.code)) return false;
    if (kind === "not-reusable" || kind === "refused" || this.failed.length >= MOST_FORMS) return false;
    return conventions.length > 1 || (io === "function" && input.length > 2);
  }

  /** The failure to report, in the likeliest form. Nothing if the code now has another form, and must be judged afresh. */
  async reconsider(found: Failure, others: () => Promise<Case[]> | Case[]): Promise<Failure | undefined> {
    const { oracle, code, failed, runnerFor } = this;
    const failure = { ...(asSyntaxFailure(found, code) as Failure), form: this.form };
    const witness = found.failed;
    if (!witness || !this.mayHaveOtherForm(failure, witness)) return failure;
    failed.push({ form: this.chosen, witness: witness.original ?? witness, failure });
    const isHurried = !!this.options.isHurried && failure.kind === "wrong";
    const {
      form,
      rival,
      refuting = [],
    } = await likeliestForm({ oracle, code, runnerFor, failed, others: await others(), isHurried });
    const earlier = failed.find((attempt) => formKey(attempt.form) === formKey(form));
    if (earlier?.form !== this.chosen) this.take(earlier?.failure.form ?? form);
    if (!earlier) return undefined;
    const elsewhere = rival && (describeForm(rival) || "has the reference's signature");
    const detail =
      earlier.failure.detail ??
      (elsewhere && `it is right on other inputs if it ${elsewhere}, but must keep to one way`);
    return {
      ...earlier.failure,
      detail,
      witnesses: [...this.witnesses.filter((one) => one !== earlier.witness), ...refuting],
    };
  }

  /** Judges the code in one form after another, until it passes or none is left. */
  async settle(
    judgeOne: (judge: BuildJudge) => Promise<Failure | undefined>,
    others: () => Promise<Case[]> | Case[],
  ): Promise<Failure | undefined> {
    const { oracle, code, runnerFor, failed } = this;
    // Judged plainly, an endless answer would first have to run into a limit.
    if (oracle.setup.terms.challenge === "sequence" && mayPrint(code) && this.chosen === PLAIN && failed.length === 0)
      this.take(
        (await likeliestForm({ oracle, code, runnerFor, failed, others: await others(), isHurried: true })).form,
      );
    for (;;) {
      const found = (await judgeOne(this.judge)) ?? (await this.judge.judgeBulk(this.witnesses));
      const failure = found && (await this.reconsider(found, others));
      if (!found || failure) return failure;
    }
  }

  readonly close = (): void => this.runner.close();
}
