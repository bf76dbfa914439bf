import { Inventor } from "./inventor.ts";
import { pairsOf } from "./pairs.ts";
import regroup from "./rules/arithmetic/regroup.ts";
import tilde from "./rules/arithmetic/tilde.ts";
import truncate from "./rules/arithmetic/truncate.ts";
import compound from "./rules/assignments/compound.ts";
import { ENTANGLING, FINISHING, MOVES, OPENING, POLISHING, RESTRUCTURING, TIDYING } from "./rules/index.ts";
import { otherConvention } from "./rules/io/other-convention.ts";
import changeOperator from "./rules/moves/change-operator.ts";
import nudgeConstant from "./rules/moves/nudge-constant.ts";
import swap from "./rules/moves/swap.ts";
import shortenNames from "./rules/shell/shorten-names.ts";
import type { Repertoire } from "./strategy.ts";
import { Synthesiser } from "./synthesis/synthesiser.ts";

/** Synthesis finds most of what it will in its first tries at each expression. Pairs seldom pay, and a program poses few questions. */
const SHARES = { synthesis: 0.07, pairs: 0.15, invention: 0.18 };
/** A formula comes as a call of a function, and the next step takes that off. */
const CALL_OF_FORMULA = "(n=>)(n)".length;

/** For one search, since a strategy may remember what it has tried. */
export function createRepertoire(): Repertoire {
  return {
    tidying: TIDYING,
    restructuring: RESTRUCTURING,
    polishing: POLISHING,
    entangling: ENTANGLING,
    moves: MOVES,
    escapes: [
      {
        strategy: new Inventor(),
        share: SHARES.invention,
        mostGrowth: CALL_OF_FORMULA - 1,
        isForSmallCode: true,
        fitsAnyExamples: true,
      },
      { strategy: new Synthesiser(), share: SHARES.synthesis, mostGrowth: 0, isForSmallCode: false },
      { strategy: pairsOf([...MOVES, tilde, compound]), share: SHARES.pairs, mostGrowth: 1, isForSmallCode: true },
    ],
    plainer: [tilde, truncate, regroup, changeOperator, swap, nudgeConstant],
    adapting: [otherConvention, ...MOVES, tilde],
    opening: OPENING,
    finishing: FINISHING,
    renaming: shortenNames,
  };
}
