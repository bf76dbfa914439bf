import type { Case } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import { formKey, PLAIN } from "../core/conventions/form.ts";
import { formsFor } from "../core/conventions/forms.ts";
import { weightOf } from "../core/weight.ts";
import { FormTrials, type Mark, type Trial, type TrialSetup } from "./form-trials.ts";

export interface FormQuery extends TrialSetup {
  /** The forms that the judge has failed, first to last, each with the case that it failed on. */
  failed: { form: Form; witness: Case }[];
  others: Case[];
  /** Code that needs long on every input is not waited for. */
  isHurried: boolean;
}

export interface Likeliest {
  form: Form;
  /** Another form that is right on some input that this one is not. */
  rival?: Form | undefined;
  /** The generated cases without which another form would pass all the listed ones. */
  refuting?: Case[];
}

/** In a form that it does not have, code may well run away, so at first each run gets little time. */
const PROBE_MS = { first: 30, slow: 1000, all: 6000 };
const CASES = { first: 3, all: 40, mostWeight: 20_000 };
/** Beside those that are right on the first cases, this many ways of calling meet the rest. */
const RUNNERS_UP = 3;
/** A form that is wrong somewhere is shown in place of one that gives results of the right type only if it is right this often. */
const CONVINCING = 0.75;

const countOf = ({ marks }: Trial, ...wanted: Mark[]): number => marks.filter((mark) => wanted.includes(mark)).length;
const scoreOf = (trial: Trial): number =>
  3 * countOf(trial, "right") + countOf(trial, "near") + countOf(trial, "odd") / 100;
const isFlawless = (trial: Trial): boolean =>
  countOf(trial, "right") > 0 && countOf(trial, "near", "odd", "wrong") === 0;

const addsTo = (trial: Trial, other: Trial): boolean =>
  trial.marks.some((mark, at) => mark === "right" && other.marks[at] !== "right");
const bestOf = (trials: Trial[]): Trial | undefined =>
  trials.toSorted((one, other) => scoreOf(other) - scoreOf(one) || one.form.length - other.form.length)[0];

function casesOf({ others, failed }: FormQuery): Case[] {
  const light = others
    .map((one) => ({ one, weight: weightOf([one.input, one.expected]) }))
    .filter(({ weight }, at) => at === 0 || weight <= CASES.mostWeight)
    .sort((one, other) => one.weight - other.weight)
    .map(({ one }) => one);
  // A probe ends at its first timeout, so the lightest lead. But the very lightest is often a special case.
  const leading = light.slice(0, 2).reverse();
  return [...new Set([...leading, ...failed.map(({ witness }) => witness).reverse(), ...light])].slice(0, CASES.all);
}

/** Goes through the allowed forms, the plainest first, until one is right on every case. */
class FormFinder {
  private readonly query: FormQuery;
  private readonly trials: FormTrials;
  private readonly failedKeys: string[];
  private readonly all: Trial[] = [];
  private readonly until = performance.now() + PROBE_MS.all;

  constructor(query: FormQuery) {
    this.query = query;
    this.trials = new FormTrials(query, casesOf(query));
    this.failedKeys = query.failed.map(({ form }) => formKey(form));
  }

  private readonly hasFailed = (form: Form): boolean => this.failedKeys.includes(formKey(form));

  /** A flawless form. One that is right only where a failed one is right too would fail for the same reason. */
  private get news(): Form | undefined {
    const failed = this.all.filter(({ form }) => this.hasFailed(form));
    const fresh = this.all.filter((trial) => isFlawless(trial) && failed.every((other) => addsTo(trial, other)));
    return fresh.map(({ form }) => form).sort((one, other) => one.length - other.length)[0];
  }

  /** Gives the calls that ran out of time. */
  private async tryEach(calls: Form[][], ms: number): Promise<Form[][]> {
    const { trials, all } = this;
    const slow: Form[][] = [];
    const doubtful: { forms: Form[]; score: number }[] = [];
    for (const forms of calls) {
      if (
        performance.now() - trials.referenceMs > this.until ||
        (this.news?.length ?? Infinity) <= (forms[0] as Form).length
      )
        return slow;
      const isFailed = forms.some(this.hasFailed);
      const first = isFailed ? [] : await trials.tried(forms, CASES.first, ms);
      if (first.some((trial) => countOf(trial, "unknown") > 0 && countOf(trial, "near", "odd", "wrong") === 0))
        slow.push(forms);
      if (isFailed || first.some(isFlawless)) all.push(...(await trials.tried(forms, Infinity, ms)));
      else doubtful.push({ forms, score: Math.max(...first.map(scoreOf)) });
    }
    for (const { forms, score } of doubtful.sort((one, other) => other.score - one.score).slice(0, RUNNERS_UP))
      if (score > 0) all.push(...(await trials.tried(forms, Infinity, ms)));
    return slow;
  }

  private refuting(chosen: Trial): Case[] {
    const found = new Set<Case>();
    for (const { marks } of this.all.filter((trial) => trial !== chosen && countOf(trial, "right") > 0)) {
      const wrong = this.trials.cases.filter((_, at) => marks[at] !== "right" && marks[at] !== "unknown");
      if (wrong[0] && wrong.every((one) => one.origin.kind === "generated" && !found.has(one))) found.add(wrong[0]);
    }
    return [...found];
  }

  private nearest(): Likeliest {
    const { all, query } = this;
    const known = bestOf(all.filter(({ form }) => this.hasFailed(form)));
    const best = bestOf(all);
    const isConvincing = !!best && countOf(best, "right") >= CONVINCING * this.trials.cases.length;
    const isBetter =
      known && best
        ? scoreOf(best) > scoreOf(known) && (isConvincing || countOf(known, "right", "near") === 0)
        : isConvincing;
    const chosen = isBetter ? best : known;
    if (!chosen) return { form: query.failed[0]?.form ?? PLAIN };
    const completes = (trial: Trial): boolean =>
      addsTo(trial, chosen) && chosen.marks.every((mark, at) => mark === "right" || trial.marks[at] === "right");
    // The opposite of a decision is right wherever it is wrong.
    const hasRivals = countOf(chosen, "right") > 0 && query.oracle.setup.terms.challenge !== "decision";
    return {
      form: chosen.form,
      refuting: this.refuting(chosen),
      rival: hasRivals ? bestOf(all.filter(completes))?.form : undefined,
    };
  }

  async find(): Promise<Likeliest> {
    const { oracle, code, failed, isHurried } = this.query;
    const { terms, reference, checker } = oracle.setup;
    const allowed = formsFor({
      terms,
      code,
      cases: this.trials.cases,
      hasReference: !!reference,
      hasChecker: !!checker,
    });
    const forms = [...failed.map(({ form }) => form), ...allowed.filter((form) => !this.hasFailed(form))];
    const slow = forms.length > 1 ? await this.tryEach(this.trials.byCall(forms), PROBE_MS.first) : [];
    if (!isHurried && !this.news) await this.tryEach(slow, Math.min(PROBE_MS.slow, terms.limits.timeMs));
    const { news } = this;
    return news ? { form: news } : this.nearest();
  }
}

/** A form that the code may yet pass in, or else the one that it comes nearest to having, which may have failed already. */
export const likeliestForm = (query: FormQuery): Promise<Likeliest> => new FormFinder(query).find();
