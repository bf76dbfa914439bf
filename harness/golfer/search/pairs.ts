import type { Random } from "../../core/random.ts";
import { overlaps, type Splice } from "../../syntax/splice.ts";
import type { Rule } from "../rule.ts";
import tilde from "../rules/arithmetic/tilde.ts";
import compound from "../rules/assignments/compound.ts";
import { MOVES } from "../rules/index.ts";
import { roughGrowth } from "./growth.ts";
import type { State } from "./lineage.ts";
import type { Walker } from "./walker.ts";

const PAIR: Pick<Rule, "name" | "safety"> = { name: "two changes that only work together", safety: "blind" };
const TRIES = 250;
/** A larger cut is beyond what one more small edit could repair. */
const DEEPEST_CUT = 16;

interface Edit {
  splice: Splice;
  growth: number;
}

/** Tries pairs of small edits of which the first breaks the program, in the hope that the second repairs it. */
export function tryPairs(walker: Walker, state: State, random: Random, isSpent: () => boolean): State | undefined {
  const tree = walker.treeOf(state);
  const edits = [...MOVES, tilde, compound]
    .flatMap((rule) => walker.rewrites(state, rule))
    .map((splice): Edit => ({ splice, growth: roughGrowth(tree, splice) }))
    .filter(({ splice, growth }) => growth >= -DEEPEST_CUT && growth < 3 && splice.end - splice.start < 30);
  const cuts = edits.filter(({ growth }) => growth < 0);
  // Many pairs loop for ever, and hardly any that works is much slower than the program it came from.
  const pace = walker.paceOf(state);
  const isBreaking = new Map<Edit, boolean>();
  const breaks = (edit: Edit): boolean => {
    if (!isBreaking.has(edit))
      isBreaking.set(edit, walker.hasFailed(state, edit.splice) || !walker.mayPass(state, [edit.splice]));
    return isBreaking.get(edit) as boolean;
  };
  for (let tries = 0; tries < TRIES && !isSpent(); tries++) {
    const [one, another] = [random.pick(cuts), random.pick(cuts)];
    // Small cuts are the likeliest to be repaired.
    const first =
      one && another && random.chance(0.7) ? (one.growth > another.growth ? one : another) : random.pick(edits);
    const second = random.pick(edits);
    if (!first || !second || overlaps(first.splice, second.splice) || first.growth + second.growth > 0) continue;
    const pair = [first.splice, second.splice];
    if (!walker.mayPass(state, pair, pace) || !breaks(first)) continue;
    const next = walker.shortestOf(state, PAIR, [tree.merge(pair)], 1);
    if (next) return next;
  }
  return undefined;
}
