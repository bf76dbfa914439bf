import type { Convention } from "./convention.ts";

/** The option is the decision that a throw stands for. */
export const throwing: Convention<boolean> = {
  name: "throwing",
  challenge: "decision",
  options: ({ form }) => (form.some(({ name }) => name === "swapped" || name === "two-values") ? [] : [false, true]),
  channel: () => "ending",
  read: (threw, decision) => threw === decision,
  isShownBy: (results) => results.includes(true) && results.includes(false),
  says: (decision) => `throws an error for ${decision} and none for ${!decision}`,
  examples: [
    {
      config: { challenge: "decision" },
      reference: "(n) => n % 3 === 0",
      inputs: [[0], [4], [5], [9], [12], [13]],
      right: "n=>n%3&&x",
      nearMiss: "n=>n%3>1?x:n%3<1",
    },
  ],
};
