import { type Checker, coupled } from "../../core/accept.ts";
import type { Form } from "../../core/conventions/convention.ts";
import { Random } from "../../core/random.ts";
import { SIZE_BY } from "../../core/size.ts";
import { Golfer, type GolferSetup } from "../../golfer/golfer.ts";
import { createRepertoire } from "../../golfer/repertoire.ts";
import { scout } from "../../golfer/scout.ts";
import type { PoolCase } from "../../golfer/testing/tester.ts";
import type { SearchRequest, SearchSetup } from "../search-protocol.ts";
import { MeteredHost } from "./metered-host.ts";
import { beatNowAndThen, heartbeat, serve } from "./serve.ts";
import { withStackShare } from "./stack-room.ts";
import { standInFor } from "./stand-in.ts";
import { loadUserFunction } from "./user-module.ts";

// A candidate can hang or crash this process, and then the parent starts another.

let pool: PoolCase[] = [];
let search: { setup: GolferSetup; golfer: Golfer };
let hostFor: (form: Form) => MeteredHost;
/** In a random challenge, what the start gives with the same random numbers is the right output. */
let standIn: ReturnType<typeof standInFor> | undefined;

function setupOf({ terms, checker, start, form, score, seed }: SearchSetup): GolferSetup {
  // The parent's deadlines are by the wall clock, from which the monotonic one drifts.
  const origin = Date.now() - performance.now();
  hostFor = (other) => new MeteredHost(terms, false, other);
  return {
    ...coupled(terms, checker && loadUserFunction<Checker>(checker)),
    start,
    pool,
    host: hostFor(form),
    repertoire: createRepertoire(),
    random: new Random(seed),
    clock: () => origin + beatNowAndThen(),
    onRun: beatNowAndThen,
    sizeOf: SIZE_BY[score],
  };
}

function answered(added: PoolCase): PoolCase {
  beatNowAndThen();
  const answer = standIn?.(added.input, added.seed);
  return answer ? { ...added, expected: "value" in answer ? answer.value : answer } : added;
}

serve<SearchRequest>(({ setup, stackShare, cases, task }) => {
  heartbeat();
  if (setup) {
    pool = [];
    standIn =
      setup.terms.challenge === "random" ? standInFor({ code: setup.start, form: setup.form }, setup.terms) : undefined;
  }
  for (const added of cases) pool.push(standIn ? answered(added) : added);
  const fresh = setup && setupOf(setup);
  if (fresh) search = { setup: fresh, golfer: new Golfer(fresh) };
  return withStackShare(stackShare, () => {
    if (task.type === "scout") return scout(search.setup, hostFor, task);
    return task.type === "rehearse" ? search.golfer.rehearse(task) : search.golfer.round(task);
  });
});
