import type { Case } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import { type Lineage, lastOf } from "../golfer/search/lineage.ts";
import type { Assumption } from "../hunt/assumptions.ts";
import type { Failure } from "../judge/verdict.ts";
import type { AuditOrder, Auditor } from "./audit.ts";
import type { Inputs } from "./inputs.ts";
import type { Pool } from "./pool.ts";

export interface Result {
  /** From the start to the result, which is last. */
  lineage: Lineage;
  form: Form;
  tested: {
    total: number;
    /** Of those, the ones that the search had not seen. */
    unseen: number;
    /** Besides, the inputs on which the hunt compared it with its start. */
    hunted: number;
    /** The generator was seen to yield no others. */
    exhausted: boolean;
    /** The judge ran every input that the generator has. */
    proof: boolean;
  };
  assumptions: Assumption[];
}

interface ResultsSetup {
  auditor: Auditor;
  inputs: Inputs;
  pool: Pool;
  /** The one that these programs are held to. */
  form: Form;
}

/** The latest trials are the ones that candidates like this one have failed. */
const RECENT_TRIALS = 60;

/** The programs that have passed an audit, and those that have failed one. */
export class Results {
  readonly rejected: string[] = [];
  private readonly setup: ResultsSetup;
  /** Shortest first, each with the number of trials that there were when it passed. */
  private readonly passed: { result: Result; trials: number }[] = [];

  constructor(setup: ResultsSetup) {
    this.setup = setup;
  }

  isShorter(size: number): boolean {
    return this.passed.every(({ result }) => size < lastOf(result.lineage).size);
  }

  /** Audits a program that has passed `testedBefore` cases of the pool. What it fails on goes to the search. */
  async offer(
    lineage: Lineage,
    testedBefore: number,
    unseen: Case[],
    order: Pick<AuditOrder, "until" | "hunt">,
  ): Promise<Failure | undefined> {
    const { auditor, inputs, pool } = this.setup;
    const { code } = lastOf(lineage);
    const trials = pool.trials.length;
    const required = [...new Set(pool.casesOfTrials(-RECENT_TRIALS))];
    pool.add(unseen);
    const others =
      unseen.length === 0 || inputs.isWhole
        ? [...unseen, ...pool.cases.slice(0, pool.cases.length - unseen.length)]
        : unseen;
    const { failure, form, isExact, passed, found, hunted, assumptions } = await auditor.audit({
      code,
      form: this.setup.form,
      required,
      others,
      ...order,
    });
    // Code that ends the hunter's process has most likely run away inside a built-in.
    if (failure || hunted === undefined) {
      this.rejected.push(code);
      pool.addCounterexample([...(failure?.after ?? []), ...(failure?.failed ? [failure.failed] : [])]);
      return failure;
    }
    const fresh = unseen.filter((one) => passed.has(one)).length + found.length;
    const inPool = pool.cases.filter((one) => passed.has(one)).length;
    const total = Math.min(Math.max(testedBefore + fresh, inPool), pool.cases.length);
    const proof = inputs.isWhole && inPool === pool.cases.length && isExact;
    const tested = { total, unseen: fresh, hunted, exhausted: inputs.exhausted && total === pool.cases.length, proof };
    this.passed.push({ result: { lineage, form, tested, assumptions }, trials });
    this.passed.sort((one, other) => lastOf(one.result.lineage).size - lastOf(other.result.lineage).size);
    return undefined;
  }

  /** The shortest that also passes the counterexamples found since its audit. */
  async best(): Promise<Result | undefined> {
    const { auditor, pool, form } = this.setup;
    for (let [first] = this.passed; first; [first] = this.passed) {
      const required = pool.casesOfTrials(first.trials);
      const { code } = lastOf(first.result.lineage);
      first.trials = pool.trials.length;
      if (required.length === 0 || !(await auditor.audit({ code, form, required, others: [], until: 0 })).failure)
        return first.result;
      this.rejected.push(code);
      this.passed.shift();
    }
    return undefined;
  }
}
