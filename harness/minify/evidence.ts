import type { Case } from "../core/case.ts";
import type { FormedCode } from "../core/conventions/convention.ts";
import { weightOf } from "../core/weight.ts";
import { type Allowance, isUsedUp, type Schedule } from "../golfer/search/schedule.ts";
import type { Gap } from "../hunt/gaps.ts";
import { type Effort, type Hunter, WORK_PER_SECOND } from "../judge/hunter.ts";
import type { Inputs } from "./inputs.ts";
import type { Pool } from "./pool.ts";

interface EvidenceSetup {
  inputs: Inputs;
  pool: Pool;
  hunter: Hunter;
  schedule: Schedule;
  signal: AbortSignal;
}

/** What the hunt on the start has shown. */
export type Survey = { gaps: Gap[]; usesChance: boolean } | { problem: string };

/** For each purpose: its share of the time, the count that it goes into overtime for, and the most that it draws. */
const DRAWS = {
  plain: { share: 0.04, enough: 750, most: 30_000 },
  nearFinds: { share: 0.04, enough: 750, most: 30_000 },
  unseen: { share: 0.02, enough: 200, most: 3000 },
  first: { share: 0.01, enough: 30, most: 100 },
};
/** A slow generator may take this many times its share. */
const OVERTIME = 3.5;
/** With no clock, each share of the time buys what it would in a search of this many seconds. */
const USUAL_SECONDS = 10;
/** The oracle takes about this long to draw and answer an input, beside the reference's own work. */
const WORK_PER_CASE = 2500;
/** The share of the time for each hunt. No hunt is shorter than in a usual search: a quick result must be as right. */
const HUNTS = { start: 0.07, result: 0.06 };
/** A longer hunt seldom finds more. The search waits for the one on the start, and what that misses is left alone. */
const LONGEST_HUNT_SECONDS = { start: 5, result: 15 };
/** How many times its usual time a hunt may take. A search by steps must repeat, so it stops only what is stuck. */
const CLOCK_SLACK = { timed: 4, stepped: 100 };
/** The first trials are listed cases, less any that would slow every candidate down. */
const OPENING = { trials: 6, withoutGenerator: 40, heaviest: 5000 };

/** Enough to show an edit that changes one output in several thousand. */
const REPEATS = { cases: 20_000, trials: 12, heaviest: 500 };

/** Gathers the inputs by which a search is judged: plain ones, the hunt's finds, and their near misses. */
export class Evidence {
  private readonly setup: EvidenceSetup;
  private workPerInput = 0;

  constructor(setup: EvidenceSetup) {
    this.setup = setup;
  }

  effort(purpose: keyof typeof HUNTS): Effort {
    const { schedule, signal } = this.setup;
    const wholeSeconds = Math.max(signal.aborted ? 0 : (schedule.seconds ?? 0), USUAL_SECONDS);
    const seconds = Math.min(wholeSeconds * HUNTS[purpose], LONGEST_HUNT_SECONDS[purpose]);
    return {
      work: seconds * WORK_PER_SECOND,
      endsWhenStale: false,
      mostMs: seconds * 1000 * (schedule.isTimed ? CLOCK_SLACK.timed : CLOCK_SLACK.stepped),
    };
  }

  /** A search that is stopped early is audited as a usual one is, however long it was meant to be. */
  auditUntil(): number {
    const { schedule, signal } = this.setup;
    return schedule.auditUntil(signal.aborted);
  }

  allowance(share: number, enough: number): Allowance {
    const { schedule } = this.setup;
    return { until: schedule.after(share), latest: schedule.after(share * OVERTIME), enough };
  }

  draw(purpose: keyof typeof DRAWS): Promise<Case[]> {
    const { inputs, schedule, signal } = this.setup;
    const { share, enough, most } = DRAWS[purpose];
    const wantsAll = inputs.isSmall && (purpose === "plain" || purpose === "nearFinds");
    const affordable = (share * USUAL_SECONDS * WORK_PER_SECOND) / (WORK_PER_CASE + this.workPerInput);
    const count = wantsAll
      ? Infinity
      : schedule.isTimed
        ? most
        : Math.min(most, Math.max(enough, Math.floor(affordable)));
    const allowance = this.allowance(share, wantsAll ? Infinity : enough);
    const drawn = inputs.draw(count, (done) => isUsedUp(allowance, done, Date.now()) || signal.aborted);
    drawn.catch(() => {});
    return drawn;
  }

  /** One input of a random challenge is as many cases as it is given seeds. */
  addRepeats(): void {
    const { pool } = this.setup;
    const light = pool.cases.filter(({ input }) => weightOf(input) < REPEATS.heaviest);
    const repeats = Array.from({ length: light.length && REPEATS.cases }, (_, seed) => ({
      ...(light[seed % light.length] as Case),
      seed,
    }));
    pool.add(repeats);
    pool.addTrials(repeats.slice(0, REPEATS.trials));
  }

  /** Hunts on the start, and fills the pool and the screen. */
  async survey(start: FormedCode): Promise<Survey> {
    const { inputs, pool, hunter, schedule } = this.setup;
    // With no clock, the hunt must first say what an input costs.
    const early = schedule.isTimed ? this.draw("plain") : undefined;
    const reply = await hunter.hunt(start, undefined, inputs.listedInputs, this.effort("start"));
    const { recipes, cover, workPerInput } =
      "problem" in reply ? { recipes: [], cover: 0, workPerInput: Infinity } : reply;
    this.workPerInput = workPerInput;
    pool.add(await (early ?? this.draw("plain")));
    const { all, added } = await inputs.adopt(recipes);
    pool.add(added);
    const light = pool.cases.slice(0, DRAWS.first.most).filter(({ input }) => weightOf(input) < OPENING.heaviest);
    const opening = (light.length > 0 ? light : pool.cases).slice(
      0,
      inputs.generates ? OPENING.trials : OPENING.withoutGenerator,
    );
    const covering = all.slice(0, cover).filter((one) => !!one);
    pool.addTrials([...opening, ...covering.sort((one, other) => weightOf(other.input) - weightOf(one.input))]);
    pool.add(await this.draw("nearFinds"));
    return reply;
  }
}
