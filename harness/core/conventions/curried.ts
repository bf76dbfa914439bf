import { arityOf, type Convention } from "./convention.ts";

const MOST_GROUPED = 5;

/** The sizes of all groups but the last, for each way to split so many arguments. */
function splitsOf(count: number): number[][] {
  return Array.from({ length: count - 1 }, (_, index) => index + 1).flatMap((size) => [
    [size],
    ...splitsOf(count - size).map((rest) => [size, ...rest]),
  ]);
}

/** A function's declared parameters usually tell how it is curried. These options are for when spare ones mislead. */
export const curried: Convention<number[]> = {
  name: "curried",
  isForFunctions: true,
  options(known) {
    const arity = arityOf(known) ?? 0;
    return arity > 2 && arity <= MOST_GROUPED ? splitsOf(arity) : [];
  },
  isPossibleIn: (code) => /=>\(?([\w$]+=)?([\w$]+|\([^)]*\))=>|return\s*(function|[\w$(][^;]*=>)/.test(code),
  says(groups) {
    const letters = [..."abcdefghijklmnopqrstuvwxyz"];
    return `takes the inputs curried, as f${groups.map((size) => `(${letters.splice(0, size)})`).join("")}(…)`;
  },
  examples: [
    {
      reference: "(a, b, c) => a * 100 + b * 10 + c",
      inputs: [
        [1, 2, 3],
        [7, 0, 4],
      ],
      right: "(a,t)=>b=>c=>(t=a*10+b)*10+c",
      nearMiss: "(a,b,c)=>a<7?a*100+b*10+c:b=>c=>a*100+b*10+c",
    },
  ],
};
