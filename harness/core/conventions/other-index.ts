import { indexIn, indexLike } from "../sequence.ts";
import type { Convention } from "./convention.ts";

function countingFrom(first: 0 | 1, right: string, nearMiss: string): Convention<null> {
  const shift = first === 1 ? 1 : -1;
  return {
    name: `from-${first}`,
    challenge: "sequence",
    options: ({ sequence }) => (sequence && sequence.first !== first ? [null] : []),
    give: (args) => [typeof args[0] === "bigint" ? args[0] + BigInt(shift) : indexLike(args[0], indexIn(args) + shift)],
    says: () => `is ${first}-indexed`,
    examples: [
      {
        config: { challenge: "sequence", firstIndex: 1 - first },
        reference: "(n) => n * n + 1",
        inputs: [[1], [2], [5], [30]],
        right,
        nearMiss,
      },
    ],
  };
}

export const fromZero = countingFrom(0, "n=>++n*n+1", "n=>(n+=2)*n+1");
export const fromOne = countingFrom(1, "n=>--n*n+1", "n=>n>2?--n*n+1:n*n+1");
