import type { Checker } from "../../core/accept.ts";
import { Random } from "../../core/random.ts";
import { SIZE_BY } from "../../core/size.ts";
import { Golfer } from "../../golfer/golfer.ts";
import { createRepertoire } from "../../golfer/repertoire.ts";
import type { PoolCase } from "../../golfer/testing/tester.ts";
import type { SearchRequest, SearchSetup } from "../search-protocol.ts";
import { MeteredHost } from "./metered-host.ts";
import { beatNowAndThen, heartbeat, serve } from "./serve.ts";
import { withStackShare } from "./stack-room.ts";
import { loadUserFunction } from "./user-module.ts";

// A candidate can hang or crash this process, and then the parent starts another.

const pool: PoolCase[] = [];
let golfer: Golfer;

function createGolfer({ terms, checker, start, score, seed }: SearchSetup): Golfer {
  // The parent's deadlines are by the wall clock, from which the monotonic one drifts.
  const origin = Date.now() - performance.now();
  return new Golfer({
    terms,
    start,
    pool,
    checker: checker && loadUserFunction<Checker>(checker),
    host: new MeteredHost(terms, false),
    repertoire: createRepertoire(),
    random: new Random(seed),
    clock: () => origin + beatNowAndThen(),
    onRun: beatNowAndThen,
    sizeOf: SIZE_BY[score],
  });
}

serve<SearchRequest>(({ setup, stackShare, cases, task }) => {
  heartbeat();
  for (const added of cases) pool.push(added);
  if (setup) golfer = createGolfer(setup);
  return withStackShare(stackShare, () => (task.type === "rehearse" ? golfer.rehearse(task) : golfer.round(task)));
});
