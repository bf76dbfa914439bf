import { overlaps, type Splice } from "../syntax/splice.ts";
import type { Tree } from "../syntax/tree.ts";
import { roughGrowth } from "./growth.ts";
import type { Insight, Strategy } from "./strategy.ts";

/** About the cost of one descent, so that other ways of going on get their turns. */
const TRIES = 250;
/** A larger cut is beyond what one more small edit could repair, and a larger gain beyond what one could pay for. */
const GROWTH = { least: -16, most: 2 };
/** An edit of a longer span seldom leaves room for a second beside it. */
const LONGEST_SPAN = 30;
/** Small cuts are the likeliest to be repaired, so most pairs start with one. */
const CUT_FIRST = 0.7;

interface Edit {
  splice: Splice;
  growth: number;
}

function findPair(tree: Tree, insight: Insight, strategies: Strategy[]): Splice[] {
  const { random } = insight;
  const edits = strategies
    .flatMap((strategy) => insight.editsOf(strategy))
    .map((splice): Edit => ({ splice, growth: roughGrowth(tree, splice) }))
    .filter(
      ({ splice, growth }) =>
        growth >= GROWTH.least && growth <= GROWTH.most && splice.end - splice.start < LONGEST_SPAN,
    );
  const cuts = edits.filter(({ growth }) => growth < 0);
  const isBreaking = new Map<Edit, boolean>();
  const breaks = (edit: Edit): boolean => {
    if (!isBreaking.has(edit)) isBreaking.set(edit, insight.hasFailed(edit.splice) || !insight.mayPass([edit.splice]));
    return isBreaking.get(edit) as boolean;
  };
  for (let tries = 0; tries < TRIES && !insight.isSpent(); tries++) {
    const [one, another] = [random.pick(cuts), random.pick(cuts)];
    const first =
      one && another && random.chance(CUT_FIRST) ? (one.growth > another.growth ? one : another) : random.pick(edits);
    const second = random.pick(edits);
    if (!first || !second || overlaps(first.splice, second.splice) || first.growth + second.growth > 0) continue;
    const pair = [first.splice, second.splice];
    // Many pairs loop for ever, and hardly any that works is much slower than the program it came from.
    if (insight.mayPass(pair, true) && breaks(first)) return [tree.merge(pair)];
  }
  return [];
}

/** Pairs of small edits of which the first breaks the program, in the hope that the second repairs it. */
export function pairsOf(strategies: Strategy[]): Strategy {
  return {
    name: "two changes that only work together",
    safety: "blind",
    find: (tree, insight) => findPair(tree, insight, strategies),
  };
}
