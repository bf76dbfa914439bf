import { indexIn, indexLike, type Listing } from "../sequence.ts";
import { type Convention, type Known, mayPrint, UNFIT } from "./convention.ts";
import { type Layout, layoutsOf, readPrinted } from "./layout.ts";

// The three ways to give a sequence's terms from its first on. Each is told how many to give, or is stopped there.

export type Terms = Omit<NonNullable<Known["sequence"]>, "isListable">;

function termsOf({ sequence, form, io }: Known): Terms[] {
  const isAlone = io === "function" && form.every(({ name, option }) => name === "function" && option === "values");
  return sequence?.isListable && isAlone ? [{ first: sequence.first, listed: sequence.listed }] : [];
}

const countFor = (args: unknown[], { first }: Terms): unknown[] => [indexLike(args[0], indexIn(args) - first + 1)];

/** A term that no example lists is not compared. */
function asListing(result: unknown, { first, listed }: Terms): Listing | typeof UNFIT {
  if (!Array.isArray(result)) return UNFIT;
  return { terms: Array.from(result, (term, at) => (!listed || listed.includes(first + at) ? term : null)) };
}

const SQUARES = {
  config: { challenge: "sequence", firstIndex: 1 },
  reference: "(n) => n * n + 1",
  inputs: [[1], [2], [5], [30]],
};

const LISTING = { challenge: "sequence", give: countFor, write: (term: unknown): unknown => [term] } as const;

export const firstTerms: Convention<Terms> = {
  ...LISTING,
  name: "first-terms",
  options: termsOf,
  read: asListing,
  says: () => "gives the first n terms",
  examples: [{ ...SQUARES, right: "f=n=>n?[...f(n-1),n*n+1]:[]", nearMiss: "f=n=>n?[...f(n-1),n-17?n*n+1:0]:[]" }],
};

export const generator: Convention<Terms> = {
  ...LISTING,
  name: "generator",
  isForFunctions: true,
  options: termsOf,
  isPossibleIn: (code) => /yield|next/.test(code),
  channel: () => "endless-yielded",
  read: asListing,
  says: () => "is a generator that yields all terms without end",
  examples: [
    { ...SQUARES, right: "function*(){for(n=0;;)yield++n*n+1}", nearMiss: "function*(){for(n=0;n<29;)yield++n*n+1}" },
  ],
};

export const endless: Convention<Terms & { layout: Layout }> = {
  ...LISTING,
  name: "endless",
  options: (known) =>
    termsOf(known).flatMap((terms) =>
      layoutsOf(known.outputs.map((term) => [term]))
        .filter(({ separators }) => separators.length > 0)
        // Whatever the reference prints, its terms are compared as literals.
        .map((layout) => ({
          ...terms,
          layout: known.form.length > 0 ? { ...layout, leaves: "any" as const } : layout,
        })),
    ),
  isPossibleIn: mayPrint,
  channel: ({ layout }) => `endless-printed:${layout.separators[0]}`,
  read: (text, option) => asListing(readPrinted(text as string, option.layout), option),
  isShownBy: (results) => results.some((text) => text !== ""),
  says: () => "prints all terms without end",
  examples: [
    { ...SQUARES, right: "_=>{for(n=0;;)console.log(++n*n+1)}", nearMiss: "_=>{for(n=0;;)console.log(++n*n%900+1)}" },
    { ...SQUARES, right: "for(n=0;;)console.log(++n*n+1)", nearMiss: "for(n=0;;)console.log(n*n+++1)" },
  ],
};
