import type { Splice } from "../../syntax/splice.ts";
import regroup from "../rules/arithmetic/regroup.ts";
import tilde from "../rules/arithmetic/tilde.ts";
import truncate from "../rules/arithmetic/truncate.ts";
import changeOperator from "../rules/moves/change-operator.ts";
import nudgeConstant from "../rules/moves/nudge-constant.ts";
import swap from "../rules/moves/swap.ts";
import type { State } from "./lineage.ts";
import type { Walker } from "./walker.ts";

/** Bitwise operators fail past 32 bits and a subtraction as a test can miss its stop, beyond what was tested. */
const ODDITIES = /~|(?<![&|])[&|^](?![&|])|\^|![2-9]|\b\d+[-+<>|&^][a-z]|(?<=\w)-(?=\w+(\?|&&|;))/gi;

const oddness = (code: string): number => code.match(ODDITIES)?.length ?? 0;

/** The search wanders among equally short programs. This picks a plain one, which is easier to read and to trust. */
export function plainest(walker: Walker, start: State): State {
  for (const rule of [tilde, truncate, regroup, changeOperator, swap, nudgeConstant]) {
    const isPlainer = ({ start: from, end, text }: Splice): boolean => {
      const around = (middle: string): string =>
        start.code.slice(Math.max(0, from - 2), from) + middle + start.code.slice(end, end + 2);
      return (
        oddness(around(text).replace(/[() ]/g, "")) < oddness(around(start.code.slice(from, end)).replace(/[() ]/g, ""))
      );
    };
    const next = walker.shortestOf(
      start,
      { ...rule, name: "a plainer spelling" },
      walker.rewrites(start, rule).filter(isPlainer),
      0,
    );
    if (next && oddness(next.code) < oddness(start.code)) return plainest(walker, next);
  }
  return start;
}
