import type { Random } from "../core/random.ts";
import { SITES } from "../core/sites/index.ts";
import type { Clock } from "./clock.ts";
import { Restriction } from "./restriction.ts";
import { Lane } from "./search/lane.ts";
import { isUsedUp } from "./search/schedule.ts";
import type { Repertoire } from "./strategy.ts";
import type { RehearsalReply, RehearsalTask, RoundReply, RoundTask } from "./tasks.ts";
import { Pins } from "./testing/pins.ts";
import { Rerouting } from "./testing/rerouting.ts";
import { Screen } from "./testing/screen.ts";
import { Tester, type TesterSetup } from "./testing/tester.ts";

/** All that a search knows of the world. */
export interface GolferSetup extends TesterSetup {
  repertoire: Repertoire;
  clock: Clock;
  random: Random;
  sizeOf(code: string): number;
}

/** A start that relies on what the site forgives shows it on nearly every case. */
const RELAXING = { cases: 50, mostMs: 300 };
/** The first few are enough to say why. */
const MOST_FAILED = 4;

/** One search, which is handed its clock, its random numbers, its inputs and a way to run a candidate. */
export class Golfer {
  private readonly setup: GolferSetup;
  private readonly tester: Tester;
  private readonly screen: Screen;
  private lane: Lane | undefined;

  constructor(setup: GolferSetup) {
    const { terms, start, pool, clock } = setup;
    const tester = new Tester(setup);
    this.setup = setup;
    this.tester = tester;
    this.screen = new Screen(tester, clock);
    const loaded = tester.load(start);
    const until = clock() + RELAXING.mostMs;
    const isRight = (_: unknown, index: number): boolean =>
      clock() > until || (!!loaded && tester.passesUnlimited(loaded, index));
    if (!pool.slice(0, RELAXING.cases).every(isRight)) tester.relax(!SITES[terms.site].failsOnExitStatus);
  }

  rehearse({ first, stride, allowance }: RehearsalTask): RehearsalReply {
    const { tester } = this;
    const { clock, start } = this.setup;
    const loaded = tester.load(start);
    const started = clock();
    const failed: number[] = [];
    let count = 0;
    for (
      let index = first;
      index < tester.pool.length && !isUsedUp(allowance, count * stride, clock());
      index += stride
    ) {
      count++;
      if ((!loaded || !tester.passesUnlimited(loaded, index)) && failed.push(index) >= MOST_FAILED) break;
    }
    return { failed, msPerCase: (clock() - started) / Math.max(count, 1) };
  }

  round({ plan, budget, trials, rejected, leaders }: RoundTask): RoundReply {
    const { setup, tester, screen } = this;
    setup.host.repair();
    screen.addAll(trials);
    if (!this.lane) {
      const pins = new Pins(plan.pins, setup.start);
      const rerouting = new Rerouting(tester, screen, pins, setup.start);
      const restriction = setup.terms.forbid && new Restriction(setup.terms.forbid);
      const sizeOf = restriction?.penalising(setup.sizeOf) ?? setup.sizeOf;
      const starts = plan.starts.map((lineage) => lineage.map((step) => ({ ...step, size: sizeOf(step.code) })));
      this.lane = new Lane({ ...setup, ...plan, starts, sizeOf, restriction, tester, screen, pins, rerouting });
    }
    for (const code of rejected) this.lane.reject(code);
    return { ...this.lane.round(budget, leaders), counterexamples: screen.news.splice(0) };
  }
}
