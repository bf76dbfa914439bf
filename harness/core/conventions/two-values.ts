import { decisionOf } from "../decision.ts";
import { sourceOf } from "../source.ts";
import { inputKey } from "../values.ts";
import { type Convention, UNFIT } from "./convention.ts";

const keyOf = (value: unknown): string => inputKey([value]);

function commonest(values: unknown[]): unknown {
  const keys = values.map(keyOf);
  const counts = keys.map((key) => keys.filter((other) => other === key).length);
  return values[counts.indexOf(Math.max(...counts))];
}

export const twoValues: Convention<{ yes: unknown; no: unknown }> = {
  name: "two-values",
  challenge: "decision",
  options: ({ form }) => (form.some(({ name }) => name === "swapped") ? [] : [{ yes: true, no: false }]),
  learn(results, outputs) {
    const classes = [true, false].map((truth) => results.filter((_, at) => decisionOf(outputs[at]) === truth));
    const [yes, no] = classes.map(commonest);
    return classes.every(({ length }) => length > 0) && keyOf(yes) !== keyOf(no) ? { yes, no } : undefined;
  },
  read(result, { yes, no }) {
    const key = keyOf(result);
    return key === keyOf(yes) || (key === keyOf(no) ? false : UNFIT);
  },
  says: ({ yes, no }) => `gives ${sourceOf(yes)} for true and ${sourceOf(no)} for false`,
  examples: [
    {
      config: { challenge: "decision" },
      reference: "(n) => n % 3 === 0",
      inputs: [[0], [4], [5], [9], [12], [13]],
      right: "n=>n%3?2:1",
      nearMiss: "n=>n%3+1",
    },
  ],
};
