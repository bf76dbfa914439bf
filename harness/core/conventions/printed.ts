import { type Convention, mayPrint } from "./convention.ts";
import { describeLayout, type Layout, layoutsOf, readPrinted } from "./layout.ts";

export const printed: Convention<Layout> = {
  name: "printed",
  isForFunctions: true,
  options: ({ channel, outputs }) => (channel === "returned" ? layoutsOf(outputs) : []),
  isPossibleIn: mayPrint,
  channel: () => "printed",
  read: (text, layout) => readPrinted(text as string, layout),
  isShownBy: (results) => results.some((text) => text !== ""),
  says: (layout) => `prints the result${describeLayout(layout)}`,
  examples: [
    {
      reference: "(n) => n * n",
      inputs: [[0], [3], [12]],
      right: "n=>console.log(n*n)",
      nearMiss: "n=>n?console.log(n*n):0",
    },
    {
      reference: "(n) => Array.from({ length: n }, (_, index) => n - index)",
      inputs: [[0], [1], [4]],
      right: "n=>{for(;n;)process.stdout.write(n--+' ')}",
      nearMiss: "n=>{for(;n;)console.error(n--)}",
    },
  ],
};
