import type { Checker } from "../../core/accept.ts";
import { SITES } from "../../core/sites/index.ts";
import { byteCount, charCount } from "../../core/size.ts";
import { isUsedUp } from "../../golfer/schedule.ts";
import { Lane } from "../../golfer/search/lane.ts";
import { Pins } from "../../golfer/testing/pins.ts";
import { Rerouting } from "../../golfer/testing/rerouting.ts";
import { Screen } from "../../golfer/testing/screen.ts";
import { type PoolCase, Tester } from "../../golfer/testing/tester.ts";
import type {
  RehearsalReply,
  RehearsalTask,
  RoundReply,
  RoundTask,
  SearchRequest,
  SearchSetup,
} from "../search-protocol.ts";
import { MeteredHost } from "./metered-host.ts";
import { beatNowAndThen, heartbeat, serve } from "./serve.ts";
import { withStackShare } from "./stack-room.ts";
import { loadUserFunction } from "./user-module.ts";

const RELAXING_CASES = 50;
/** The first few are enough to say why. */
const MOST_FAILED = 4;

/** One process's part in a search. A candidate can hang or crash it, and then the parent starts another. */
class SearchProcess {
  private readonly setup: SearchSetup;
  private readonly host: MeteredHost;
  private readonly tester: Tester;
  private readonly screen: Screen;
  private lane: Lane | undefined;

  constructor(setup: SearchSetup, pool: PoolCase[]) {
    const { terms, yardstick } = setup;
    const checker = setup.checker && loadUserFunction<Checker>(setup.checker);
    this.setup = setup;
    this.host = new MeteredHost(terms, false);
    const tester = new Tester({ host: this.host, terms, pool, checker, yardstick, onRun: beatNowAndThen });
    this.tester = tester;
    this.screen = new Screen(tester);
    const loaded = tester.load(yardstick);
    const until = Date.now() + 300;
    const isRight = (index: number): boolean =>
      Date.now() > until || (!!loaded && tester.passesUnlimited(loaded, index));
    if (![...pool.keys()].slice(0, RELAXING_CASES).every(isRight)) tester.relax(!SITES[terms.site].failsOnExitStatus);
  }

  rehearse({ first, stride, allowance }: RehearsalTask): RehearsalReply {
    const { tester } = this;
    const loaded = tester.load(this.setup.yardstick);
    const started = performance.now();
    const failed: number[] = [];
    let count = 0;
    for (let index = first; index < tester.pool.length && !isUsedUp(allowance, count++ * stride); index += stride) {
      if ((!loaded || !tester.passesUnlimited(loaded, index)) && failed.push(index) >= MOST_FAILED) break;
    }
    return { failed, msPerCase: (performance.now() - started) / Math.max(count, 1) };
  }

  round({ plan, budget, trials, rejected, leaders }: RoundTask): RoundReply {
    const { tester, screen } = this;
    const count = this.setup.score === "chars" ? charCount : byteCount;
    const sizeOf = (code: string): number => {
      beatNowAndThen();
      return count(code);
    };
    this.host.repair();
    for (const trial of trials) screen.add(trial);
    if (!this.lane) {
      const pins = new Pins(plan.pins, this.setup.yardstick);
      const rerouting = new Rerouting(tester, screen, pins, this.setup.yardstick);
      this.lane = new Lane({ ...plan, tester, screen, pins, rerouting, sizeOf });
    }
    const { lane } = this;
    for (const code of rejected) lane.reject(code);
    const before = lane.walker.candidates;
    const found = lane.round(budget, leaders);
    return { ...found, counterexamples: screen.news.splice(0), candidates: lane.walker.candidates - before };
  }
}

const pool: PoolCase[] = [];
let current: SearchProcess;

serve<SearchRequest>(({ setup, stackShare, cases, task }) => {
  heartbeat();
  for (const added of cases) pool.push(added);
  if (setup) current = new SearchProcess(setup, pool);
  return withStackShare(stackShare, () => (task.type === "rehearse" ? current.rehearse(task) : current.round(task)));
});
