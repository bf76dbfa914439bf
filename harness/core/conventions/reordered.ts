import { arityOf, type Convention, listed, ordinal } from "./convention.ts";

/** With more arguments than this, only the reverse and the moves of one argument are tried. */
const MOST_PERMUTED = 5;

function permutationsOf(items: number[]): number[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) => permutationsOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

const isReverse = (order: number[]): boolean => order.every((from, at) => from === order.length - 1 - at);

/** For each of the answer's arguments, its place among the reference's. */
export const reordered: Convention<number[]> = {
  name: "reordered",
  options(known) {
    const plain = [...Array(arityOf(known) ?? 0).keys()];
    const orders =
      plain.length <= MOST_PERMUTED
        ? permutationsOf(plain)
        : [
            plain.toReversed(),
            ...plain.flatMap((from) => plain.map((to) => plain.toSpliced(from, 1).toSpliced(to, 0, from))),
          ];
    return orders.filter((order) => order.some((from, at) => from !== at));
  },
  give: (args, order) => (args.length === order.length ? order.map((from) => args[from]) : args),
  says: (order) =>
    isReverse(order)
      ? "takes the inputs in reverse order"
      : `takes the ${listed(order.map(ordinal))} inputs in that order`,
  examples: [
    {
      reference: "(a, b, c) => a * 100 + b * 10 + c",
      inputs: [
        [1, 1, 1],
        [1, 2, 3],
        [7, 0, 4],
      ],
      right: "(b,c,a)=>a*100+b*10+c",
      nearMiss: "(a,b,c)=>a<7?a*100+b*10+c:c*100+b*10+a",
    },
  ],
};
