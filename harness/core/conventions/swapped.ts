import { decisionOf, truthOf } from "../decision.ts";
import type { Convention } from "./convention.ts";
import { isText } from "./nesting.ts";

/** The option is whether the puzzle's outputs are text. */
export const swapped: Convention<boolean> = {
  name: "swapped",
  challenge: "decision",
  options: ({ outputs }) => [outputs.every(isText)],
  write: (output, isWord) => (isWord ? output : !decisionOf(output)),
  read: (result, isWord) => !truthOf(result, isWord),
  says: () => "gives a falsy value for true and a truthy one for false",
  examples: [
    {
      config: { challenge: "decision" },
      reference: "(n) => n % 3 === 0",
      inputs: [[0], [4], [5], [9], [12], [13]],
      right: "n=>n%3",
      nearMiss: "n=>n%3||!n",
    },
  ],
};
