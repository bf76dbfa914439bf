import type { Splice } from "../../syntax/splice.ts";
import type { Strategy } from "../strategy.ts";
import type { State } from "./lineage.ts";
import type { Walker } from "./walker.ts";

/** Bitwise operators fail past 32 bits and a subtraction as a test can miss its stop, beyond what was tested. */
const ODDITIES = /~|(?<![&|])[&|^](?![&|])|\^|![2-9]|\b\d+[-+<>|&^][a-z]|(?<=\w)-(?=\w+(\?|&&|;))/gi;

const oddness = (code: string): number => code.match(ODDITIES)?.length ?? 0;

/** The search wanders among equally short programs. This picks a plain one, which is easier to read and to trust. */
export function plainest(walker: Walker, strategies: Strategy[], start: State): State {
  for (const strategy of strategies) {
    const isPlainer = ({ start: from, end, text }: Splice): boolean => {
      const around = (middle: string): string =>
        start.code.slice(Math.max(0, from - 2), from) + middle + start.code.slice(end, end + 2);
      return (
        oddness(around(text).replace(/[() ]/g, "")) < oddness(around(start.code.slice(from, end)).replace(/[() ]/g, ""))
      );
    };
    const next = walker.shortestBy(start, strategy, 0, isPlainer);
    if (next && oddness(next.code) < oddness(start.code))
      return plainest(walker, strategies, { ...next, rule: "a plainer spelling" });
  }
  return start;
}
