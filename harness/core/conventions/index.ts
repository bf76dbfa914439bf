import { bigint } from "./bigint.ts";
import { changedArgument } from "./changed-argument.ts";
import { characters, string } from "./characters.ts";
import type { Convention } from "./convention.ts";
import { curried } from "./curried.ts";
import { asFunction } from "./function.ts";
import { lines, text } from "./lines.ts";
import { endless, firstTerms, generator } from "./listing.ts";
import { oneList } from "./one-list.ts";
import { fromOne, fromZero } from "./other-index.ts";
import { printed } from "./printed.ts";
import { program } from "./program.ts";
import { reordered } from "./reordered.ts";
import { inputSpelling, outputSpelling } from "./spelling.ts";
import { swapped } from "./swapped.ts";
import { throwing } from "./throwing.ts";
import { twoValues } from "./two-values.ts";

const SPELLINGS = [string, text, lines, characters, bigint];

/** From the judge's side to the answer's: an input passes through them in this order, and a result in the reverse. */
export const CONVENTIONS: Convention[] = [
  asFunction,
  fromZero,
  fromOne,
  firstTerms,
  generator,
  endless,
  swapped,
  twoValues,
  throwing,
  ...SPELLINGS.map(inputSpelling),
  ...SPELLINGS.map(outputSpelling),
  reordered,
  oneList,
  changedArgument,
  printed,
  program,
  curried,
];

export const CONVENTION_NAMES = CONVENTIONS.map(({ name }) => name);
