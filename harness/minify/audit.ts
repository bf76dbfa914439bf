import type { Case } from "../core/case.ts";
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

export interface AuditOrder {
  code: string;
  /** Run after the listed ones: all of `required`, and as many of `others` as there is time for. */
  required: Case[];
  others: Case[];
  until: number;
  /** The code to tell it apart from. Without it there is no hunt. */
  hunt?: ({ base: string } & Effort) | undefined;
}

export interface Audit {
  failure?: Failure | undefined;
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
    hunt,
  }: AuditOrder): Promise<Omit<Audit, "passed"> & { suspects: Case[]; telling: Case[] }> {
    const { hunter, inputs, pool } = this.setup;
    const reply = hunt && (await hunter.hunt(hunt.base, code, inputs.listedInputs, hunt));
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
    const { code, required, others, until } = order;
    const passed = new Set<Case>();
    const runner = new Runner(oracle.setup.terms, code, { seed });
    const judge = new BuildJudge(oracle, runner);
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
        (await judgeUntil(suspects, Infinity)) ??
        (await judgeUntil(telling, Date.now() + (until - started) / 2)) ??
        (await judge.judgeRepeatedly(code, inputs.listed));
      if (failure) pool.addTrials(suspects.slice(0, FIRST_CHUNK));
      return {
        ...figures,
        failure: asSyntaxFailure(failure, code),
        passed,
        found: found.filter((one) => passed.has(one)),
      };
    } finally {
      runner.close();
    }
  }
}
