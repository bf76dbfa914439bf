import { SITES } from "../../core/sites/index.ts";
import { byteCount, charCount } from "../../core/size.ts";
import { isUsedUp } from "../../golfer/schedule.ts";
import { Lane } from "../../golfer/search/lane.ts";
import { survey } from "../../golfer/testing/coverage.ts";
import { Pins } from "../../golfer/testing/pins.ts";
import { Screen } from "../../golfer/testing/screen.ts";
import { type Checker, type PoolCase, Tester } from "../../golfer/testing/tester.ts";
import type { RoundReply, RoundTask, SearchRequest, SearchSetup, SurveyReply, SurveyTask } from "../search-protocol.ts";
import { MeteredHost } from "./metered-host.ts";
import { heartbeat, serve } from "./serve.ts";
import { loadUserFunction } from "./user-module.ts";

const BEAT_MS = 50;
const RELAXING_CASES = 50;

let lastBeat = 0;

function beat(): void {
  if (Date.now() - lastBeat < BEAT_MS) return;
  lastBeat = Date.now();
  heartbeat();
}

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
    this.host = new MeteredHost(terms);
    const tester = new Tester({ host: this.host, terms, pool, checker, yardstick, onRun: beat });
    this.tester = tester;
    this.screen = new Screen(tester);
    const loaded = tester.load(yardstick);
    const until = Date.now() + 300;
    const isRight = (index: number): boolean =>
      Date.now() > until || (!!loaded && tester.passesUnlimited(loaded, index));
    if (![...pool.keys()].slice(0, RELAXING_CASES).every(isRight)) tester.relax(!SITES[terms.site].failsOnExitStatus);
  }

  survey({ first, stride, allowance }: SurveyTask): SurveyReply {
    const { tester } = this;
    const started = performance.now();
    let surveyed = 0;
    function* cases(): Iterable<number> {
      for (let index = first; index < tester.pool.length && !isUsedUp(allowance, surveyed * stride); index += stride) {
        surveyed++;
        yield index;
      }
    }
    const found = survey(tester, this.setup.yardstick, cases());
    return { ...found, msPerCase: (performance.now() - started) / Math.max(surveyed, 1) };
  }

  round({ plan, budget, trials, rejected, leaders }: RoundTask): RoundReply {
    const { tester, screen } = this;
    const count = this.setup.score === "chars" ? charCount : byteCount;
    const sizeOf = (code: string): number => {
      beat();
      return count(code);
    };
    this.lane ??= new Lane({ ...plan, tester, screen, pins: new Pins(plan.pins), sizeOf });
    const { lane } = this;
    this.host.repair();
    for (const trial of trials) screen.add(trial);
    for (const code of rejected) lane.reject(code);
    const before = lane.walker.candidates;
    const found = lane.round(budget, leaders);
    return { ...found, counterexamples: screen.news.splice(0), candidates: lane.walker.candidates - before };
  }
}

const pool: PoolCase[] = [];
let current: SearchProcess;

serve<SearchRequest>(({ setup, cases, task }) => {
  heartbeat();
  for (const added of cases) pool.push(added);
  if (setup) current = new SearchProcess(setup, pool);
  return task.type === "survey" ? current.survey(task) : current.round(task);
});
