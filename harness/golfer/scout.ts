import type { Form } from "../core/conventions/convention.ts";
import type { Host } from "../metering/host.ts";
import { tryParse } from "../syntax/parse.ts";
import { printProgram } from "../syntax/print.ts";
import { applySplices } from "../syntax/splice.ts";
import { Tree } from "../syntax/tree.ts";
import { Golfer, type GolferSetup } from "./golfer.ts";
import { type Lineage, lastOf } from "./search/lineage.ts";
import type { Insight } from "./strategy.ts";
import type { Scouted, ScoutTask } from "./tasks.ts";
import { Screen } from "./testing/screen.ts";
import { Tester } from "./testing/tester.ts";

/** An adapted program may cost this much more, since its clean-up comes after. */
const MOST_GROWTH = 6;
const MOST_ADAPTED = 1200;
/** For each form: the programs that are taken further, and the steps that they get together. */
const TRIAL = { starts: 3, steps: 500 };
/** Beside the screen's cases. The search that follows meets the whole pool. */
const SAMPLE = 200;

/** The program itself, and each that one adapting edit makes of it, the shortest first. */
function adaptationsOf(lineage: Lineage, { repertoire, sizeOf }: GolferSetup): Lineage[] {
  const { code, size } = lastOf(lineage);
  const tree = new Tree(code);
  const found = new Map([[code, lineage]]);
  for (const strategy of repertoire.adapting) {
    // These strategies go by the syntax alone.
    for (const splice of strategy.find(tree, undefined as unknown as Insight)) {
      const program = tryParse(applySplices(code, [splice]));
      const next = program && printProgram(program);
      if (next && !found.has(next) && sizeOf(next) <= size + MOST_GROWTH)
        found.set(next, [...lineage, { code: next, size: sizeOf(next), rule: strategy.name }]);
    }
  }
  return [...found.values()].sort((one, other) => lastOf(one).size - lastOf(other).size).slice(0, MOST_ADAPTED);
}

/** Sees what a program would come to in each of some other forms. */
export function scout(
  given: GolferSetup,
  hostFor: (form: Form) => Host,
  { lineage, own, forms, trials: all, until }: ScoutTask,
): Scouted[] {
  const places = [...new Set([...all.flatMap(({ trial }) => trial), ...given.pool.slice(0, SAMPLE).keys()])];
  const trials = all.map((entry) => ({ ...entry, trial: entry.trial.map((index) => places.indexOf(index)) }));
  const setup = { ...given, pool: places.flatMap((index) => given.pool[index] ?? []) };
  const adaptations = adaptationsOf(lineage, setup);
  const startHost = hostFor(own);
  return forms.flatMap((form): Scouted[] => {
    if (setup.clock() > until) return [];
    const host = hostFor(form);
    const tester = new Tester({ ...setup, host, startHost, start: lastOf(lineage).code });
    const screen = new Screen(tester, setup.clock);
    screen.addAll(trials);
    const starts: Lineage[] = [];
    for (const adapted of adaptations)
      if (starts.length < TRIAL.starts && screen.passes(tester.load(lastOf(adapted).code))) starts.push(adapted);
    const [first] = starts;
    if (!first) return [];
    const plan = { starts, pins: [], safeOnly: false, isComplete: true };
    const golfer = new Golfer({ ...setup, host, start: lastOf(first).code });
    const { leading } = golfer.round({
      type: "round",
      plan,
      budget: { steps: TRIAL.steps },
      trials,
      rejected: [],
      leaders: [],
    });
    return leading ? [{ form, lineage: leading }] : [];
  });
}
