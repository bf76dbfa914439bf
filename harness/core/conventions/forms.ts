import type { Case } from "../case.ts";
import { indexIn } from "../sequence.ts";
import type { Terms } from "../terms.ts";
import type { Convention, Form, Known } from "./convention.ts";
import { conventionOf } from "./form.ts";
import { CONVENTIONS } from "./index.ts";

export interface FormSearch {
  terms: Terms;
  code: string;
  cases: Case[];
  hasReference: boolean;
  hasChecker: boolean;
}

/** Room for every order of five arguments, with a convention or two more. */
const MOST_FORMS = 2500;
/** Enough to show what types the arguments and the outputs have. */
const MOST_KNOWN = 40;

function knownOf({ terms, cases, hasReference, hasChecker }: FormSearch): Known {
  const indexes = terms.challenge === "sequence" ? cases.map(({ input }) => indexIn(input)) : undefined;
  const some = cases.slice(0, MOST_KNOWN);
  return {
    form: [],
    io: terms.io,
    channel: "returned",
    inputs: some.map(({ input }) => (typeof input === "string" ? [input] : input)),
    // A picture of one line may still be given as a list of lines.
    outputs: some.map(({ expected }) =>
      terms.challenge === "ascii-art" && typeof expected === "string" ? `${expected}\n` : expected,
    ),
    sequence: indexes && {
      first: terms.firstIndex ?? (indexes.includes(0) ? 0 : 1),
      listed: hasReference ? undefined : indexes,
      isListable: !hasChecker,
    },
  };
}

function extended(known: Known, convention: Convention, option: unknown): Known {
  return {
    ...known,
    form: [...known.form, { name: convention.name, option }],
    io: convention.io ?? known.io,
    channel: convention.channel?.(option) ?? known.channel,
    inputs: known.inputs.map((args) => convention.give?.(args, option) ?? args),
    outputs: known.outputs.map((output) => (convention.write ? convention.write(output, option) : output)),
  };
}

function mayFollow(convention: Convention, { form, io }: Known, { challenge }: Terms): boolean {
  const earlier = form.map(conventionOf);
  const last = earlier.at(-1);
  if (last && CONVENTIONS.indexOf(convention) <= CONVENTIONS.indexOf(last)) return false;
  if (challenge === "decision" && convention.name.endsWith("-output")) return false;
  if (convention.io !== "stdin") return io === "function" || !convention.isForFunctions;
  const isDetour = last?.io === "function" || (earlier[0]?.io === "function" && challenge !== "sequence");
  return !isDetour && earlier.every(({ isForFunctions }) => !isForFunctions);
}

/** The forms that a puzzle allows and that some code could have, those with the fewest conventions first. */
export function formsFor(search: FormSearch): Form[] {
  const { terms, code } = search;
  const allowed = CONVENTIONS.filter(
    (convention) => terms.conventions?.includes(convention.name) && (convention.isPossibleIn?.(code) ?? true),
  );
  const found = [knownOf(search)];
  for (const known of found) {
    for (const convention of allowed.filter((one) => mayFollow(one, known, terms))) {
      for (const option of convention.options(known))
        if (found.length < MOST_FORMS) found.push(extended(known, convention, option));
    }
  }
  return found.map(({ form }) => form);
}
