import { inputKey } from "../values.ts";
import { arityOf, type Convention, ordinal } from "./convention.ts";

const isChangeable = (value: unknown): boolean => typeof value === "object" && value !== null;

export const changedArgument: Convention<{ position: number; arity: number }> = {
  name: "changed-argument",
  isForFunctions: true,
  options(known) {
    const arity = known.channel === "returned" && known.outputs.every(isChangeable) ? (arityOf(known) ?? 0) : 0;
    return [...Array(arity).keys()]
      .filter((position) => known.inputs.every((args) => isChangeable(args[position])))
      .map((position) => ({ position, arity }));
  },
  channel: ({ position }) => position,
  isShownBy: (results, inputs, { position }) =>
    results.some((result, at) => inputKey([result]) !== inputKey([inputs[at]?.[position]])),
  says: ({ position, arity }) => `leaves the result in its ${arity > 1 ? `${ordinal(position)} ` : ""}argument`,
  examples: [
    {
      reference: "(list) => list.map((item) => item * 2)",
      inputs: [[[1, 2, 3]], [[]], [[5]]],
      right: "a=>{for(i in a)a[i]*=2}",
      nearMiss: "a=>a[1]?a.map(x=>x*2):a.forEach((x,i)=>a[i]*=2)",
    },
  ],
};
