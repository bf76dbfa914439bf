import { UNFIT } from "./convention.ts";
import { atDepth } from "./nesting.ts";
import type { Spelling } from "./spelling.ts";

const throughout = (change: (leaf: unknown) => unknown): ((value: unknown) => unknown) =>
  function changeAll(value: unknown): unknown {
    return Array.isArray(value) ? atDepth(value, 1, changeAll) : change(value);
  };

const NUMBERS = [[0], [3], [10], [15]];

export const bigint: Spelling = {
  name: "bigint",
  phrase: "integers as BigInts",
  depthIn(values) {
    const leaves = values.flat(Infinity);
    return leaves.length > 0 && leaves.every(Number.isInteger) ? 0 : undefined;
  },
  to: throughout((leaf) => (Number.isInteger(leaf) ? BigInt(leaf as number) : UNFIT)),
  from: throughout((leaf) => {
    if (typeof leaf !== "bigint") return UNFIT;
    // One that no number holds exactly stays as it is, and so differs.
    return Number.isFinite(Number(leaf)) && BigInt(Number(leaf)) === leaf ? Number(leaf) : leaf;
  }),
  examples: {
    input: {
      reference: "(n) => String(n >> 1)",
      inputs: NUMBERS,
      right: 'n=>n/2n+""',
      nearMiss: 'n=>-~n/2n+""',
    },
    output: {
      reference: "(n) => 2 ** n - 1",
      inputs: NUMBERS,
      right: "n=>BigInt(2**n-1)",
      nearMiss: "n=>n&&BigInt(2**n-1)",
    },
  },
};
