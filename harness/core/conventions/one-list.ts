import type { Convention } from "./convention.ts";

export const oneList: Convention<null> = {
  name: "one-list",
  isForFunctions: true,
  options: ({ inputs }) => (inputs.some(({ length }) => length > 1) ? [null] : []),
  give: (args) => [args],
  says: () => "takes the inputs as one list",
  examples: [
    {
      reference: "(a, b, c) => a * b * c",
      inputs: [
        [2, 3, 4],
        [5, 0, 1],
      ],
      right: "a=>eval(a.join`*`)",
      nearMiss: "a=>eval(a.join`+`)",
    },
  ],
};
