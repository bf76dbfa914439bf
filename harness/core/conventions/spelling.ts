import { arityOf, type Convention, type ConventionExample, isEndless, listed, ordinal, UNFIT } from "./convention.ts";
import { atDepth } from "./nesting.ts";

/** Another way to write one kind of value, which serves for arguments and for results alike. */
export interface Spelling {
  name: string;
  /** Such as "strings as lists of characters". */
  phrase: string;
  /** How many lists deep these values hold what it applies to. Nothing if they hold something else. */
  depthIn(values: unknown[]): number | undefined;
  /** Each is unfit for a value that it does not apply to. */
  to(value: unknown): unknown;
  from(value: unknown): unknown;
  examples: { input: ConventionExample; output: ConventionExample };
}

interface Places {
  arity: number;
  places: [position: number, depth: number][];
}

/** With more arguments than this to choose from, it is all of them or one. */
const MOST_MIXED = 3;

function choicesOf<Item>(items: Item[]): Item[][] {
  if (items.length > MOST_MIXED) return [items, ...items.map((item) => [item])];
  const all = 2 ** items.length - 1;
  return Array.from({ length: all }, (_, left) => items.filter((_, place) => ((all - left) >> place) & 1));
}

export function inputSpelling({ name, phrase, depthIn, to, examples }: Spelling): Convention<Places> {
  return {
    name: `${name}-input`,
    isForFunctions: true,
    options(known) {
      const arity = isEndless(known.channel) ? 0 : (arityOf(known) ?? 0);
      const depths = Array.from({ length: arity }, (_, at) => depthIn(known.inputs.map((args) => args[at])));
      const places = depths.flatMap((depth, at): Places["places"] => (depth === undefined ? [] : [[at, depth]]));
      return choicesOf(places).map((chosen) => ({ arity, places: chosen }));
    },
    give: (args, { places }) =>
      args.map((arg, at) => {
        const place = places.find(([position]) => position === at);
        const spelt = place ? atDepth(arg, place[1], to) : UNFIT;
        return spelt === UNFIT ? arg : spelt;
      }),
    says({ arity, places }) {
      const which = `${listed(places.map(([position]) => ordinal(position)))} input${places.length > 1 ? "s" : ""}`;
      return `takes ${phrase}${places.length < arity ? ` in the ${which}` : ""}`;
    },
    examples: [examples.input],
  };
}

export function outputSpelling({ name, phrase, depthIn, to, from, examples }: Spelling): Convention<number> {
  return {
    name: `${name}-output`,
    isForFunctions: true,
    options({ outputs, channel }) {
      const depth = channel === "returned" || channel === "endless-yielded" ? depthIn(outputs) : undefined;
      return depth === undefined ? [] : [depth];
    },
    write: (output, depth) => atDepth(output, depth, to),
    read: (result, depth) => atDepth(result, depth, from),
    says: () => `gives ${phrase}`,
    examples: [examples.output],
  };
}
