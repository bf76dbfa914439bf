import type { Case } from "../core/case.ts";
import type { Form, FormedCode } from "../core/conventions/convention.ts";
import type { Assumption } from "../hunt/assumptions.ts";
import { BuildJudge } from "../judge/build-judge.ts";
import type { Effort, Hunter } from "../judge/hunter.ts";
import type { Oracle } from "../judge/oracle.ts";
import { asSyntaxFailure, type Failure, refusalOf } from "../judge/verdict.ts";
import { Runner } from "../runner/runner.ts";
import type { Inputs } from "./inputs.ts";
import type { Pool } from "./pool.ts";

const FIRST_CHUNK = 4;
const LARGEST_CHUNK = 4000;
/** For code that needs a process for each case. */
const MOST_IN_PROCESSES = 28;

export interface AuditOrder extends FormedCode {
  /** Run after the listed ones: all of `required`, and as many of `others` as there is time for. */
  required: Case[];
  others: Case[];
  until: number;
  /** The code to tell it apart from. Without it there is no hunt. */
  hunt?: ({ base: FormedCode } & Effort) | undefined;
}

export interface Audit {
  failure?: Failure | undefined;
  /** With the currying that it showed. */
  form: Form;
  /** A pass of each case leaves nothing untested, as it does for odds or for terms beyond reach. */
  isExact: boolean;
  /** The cases that it was right on. */
  passed: Set<Case>;
  /** Those of them that only this audit's hunt has found. */
  found: Case[];
  /** The inputs on which the hunt compared it with the base; nothing if the hunt could not follow it. */
  hunted: number | undefined;
  assumptions: Assumption[];
}

interface AuditorSetup {
  oracle: Oracle;
  hunter: Hunter;
  inputs: Inputs;
  pool: Pool;
  seed: number;
}

/** Judges exact code as `golf check` does, while the hunt looks for an input on which it is wrong. It saves nothing. */
export class Auditor {
  private readonly setup: AuditorSetup;

  constructor(setup: AuditorSetup) {
    this.setup = setup;
  }

  private async hunt({
    code,
    form,
    hunt,
  }: AuditOrder): Promise<Omit<Audit, "passed" | "form" | "isExact"> & { suspects: Case[]; telling: Case[] }> {
    const { hunter, inputs, pool } = this.setup;
    const reply = hunt && (await hunter.hunt(hunt.base, { code, form }, inputs.listedInputs, hunt));
    if (!reply || "problem" in reply)
      return { suspects: [], telling: [], found: [], hunted: reply ? undefined : 0, assumptions: [] };
    const { all, added } = await inputs.adopt(reply.recipes);
    pool.add(added);
    const [suspects, telling] = [all.slice(0, reply.suspects), all.slice(reply.suspects)].map((part) =>
      part.filter((one) => !!one),
    ) as [Case[], Case[]];
    return { suspects, telling, found: added, hunted: reply.inputs, assumptions: reply.assumptions };
  }

  async audit(order: AuditOrder): Promise<Audit> {
    const { oracle, inputs, pool, seed } = this.setup;
    const { code, form, required, others, until } = order;
    const passed = new Set<Case>();
    const runner = new Runner(oracle.setup.terms, code, { seed, form });
    const judge = new BuildJudge(oracle, runner, seed);
    const judgeUntil = async (cases: Case[], end: number): Promise<Failure | undefined> => {
      const most = (): number => Math.min(cases.length, judge.fellBack ? MOST_IN_PROCESSES : Infinity);
      for (let done = 0; done < most() && (done === 0 || Date.now() < end); ) {
        const chunk = cases.slice(
          done,
          Math.min(done + Math.min(Math.max(done * 3, FIRST_CHUNK), LARGEST_CHUNK), most()),
        );
        const failure = await judge.judgeBulk(chunk);
        if (failure) return failure;
        for (const one of chunk) passed.add(one);
        done += chunk.length;
      }
      return undefined;
    };
    const judgeKnown = async (): Promise<Failure | undefined> =>
      refusalOf(oracle.setup.terms, code) ??
      (await judge.judgeEach(inputs.examples)) ??
      (await judgeUntil([...inputs.listed, ...required], Infinity)) ??
      (await judgeUntil(others, until));
    try {
      const started = Date.now();
      const [early, { suspects, telling, found, ...figures }] = await Promise.all([judgeKnown(), this.hunt(order)]);
      const failure =
        early ??
        // With the same random numbers it gave another output than its start, which no sample of odds need show.
        (oracle.setup.terms.challenge === "random" && suspects[0]
          ? { kind: "wrong" as const, failed: suspects[0] }
          : undefined) ??
        (await judgeUntil(suspects, Infinity)) ??
        (await judgeUntil(telling, Date.now() + (until - started) / 2)) ??
        (await judge.judgeRepeatedly(inputs.listed.length > 0 ? inputs.listed : others.slice(0, FIRST_CHUNK)));
      if (failure) pool.addTrials(suspects.slice(0, FIRST_CHUNK));
      return {
        ...figures,
        failure: asSyntaxFailure(failure, code),
        form: runner.form,
        isExact: judge.limitations.length === 0 && oracle.setup.terms.challenge !== "random",
        passed,
        found: found.filter((one) => passed.has(one)),
      };
    } finally {
      runner.close();
    }
  }
}
