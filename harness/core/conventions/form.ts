import type { Input } from "../case.ts";
import type { Io } from "../sites/site.ts";
import type { Channel, Terms } from "../terms.ts";
import { inputKey } from "../values.ts";
import { weightOf } from "../weight.ts";
import { type Convention, type Form, listed, UNFIT, type Use } from "./convention.ts";
import { CONVENTIONS } from "./index.ts";
import type { Terms as ListedTerms } from "./listing.ts";

export const PLAIN: Form = [];

const BY_NAME = new Map(CONVENTIONS.map((convention) => [convention.name, convention]));

export const conventionOf = ({ name }: Use): Convention => BY_NAME.get(name) as Convention;

const optionOf = (form: Form, ...names: string[]): unknown => form.find(({ name }) => names.includes(name))?.option;

/** How an answer of this form is run. */
export const ioOf = (form: Form, own: Io): Io => form.reduce((io, use) => conventionOf(use).io ?? io, own);

export const channelOf = (form: Form): Channel =>
  form.reduce<Channel>((channel, use) => conventionOf(use).channel?.(use.option) ?? channel, "returned");

export const groupsOf = (form: Form): number[] | undefined => optionOf(form, "curried") as number[] | undefined;

/** Present if the answer lists a sequence's terms, where the reference gives one. */
export const listingOf = (form: Form): ListedTerms | undefined =>
  optionOf(form, "first-terms", "generator", "endless") as ListedTerms | undefined;

export function withGroups(form: Form, groups: number[] | undefined): Form {
  const rest = form.filter(({ name }) => name !== "curried");
  return groups?.length ? [...rest, { name: "curried", option: groups }] : rest;
}

/** The terms for the process that runs the answer, which knows nothing else of its form. */
export function runTerms(terms: Terms, form: Form): Terms {
  return { ...terms, io: ioOf(form, terms.io), channel: channelOf(form), groups: groupsOf(form) };
}

/** A puzzle's input as the answer takes it. */
export function give(form: Form, input: Input): Input {
  if (form.length === 0) return input;
  const isText = typeof input === "string";
  const args = form.reduce(
    (given, use) => conventionOf(use).give?.(given, use.option) ?? given,
    isText ? [input] : input,
  );
  return ioOf(form, isText ? "stdin" : "function") === "stdin" ? (args[0] as string) : args;
}

/** A list that shares its parts, or holds itself, is far larger than it seems. */
export const MOST_READ = 2 ** 23;

export const isTooHeavy = (result: unknown): boolean =>
  typeof result === "object" && weightOf(result, MOST_READ) > MOST_READ;

/** An answer's result as the reference would give it, or `UNFIT`. */
export function read(form: Form, result: unknown): unknown {
  if (form.some((use) => conventionOf(use).read) && isTooHeavy(result)) return UNFIT;
  return form.reduceRight((value, use) => {
    const convention = conventionOf(use);
    return value === UNFIT || !convention.read ? value : convention.read(value, use.option);
  }, result);
}

/** A program that lists the terms of a program's sequence passes through `function` and back, which is not worth saying. */
function telling(form: Form): Form {
  const isDetour = ({ name }: Use): boolean => name === "function" || name === "program";
  return form.filter(isDetour).length === 2 ? form.filter((use) => !isDetour(use)) : form;
}

/** Text that is the same exactly for equal forms. */
export const formKey = (form: Form): string => inputKey([...form]);

export const namesOf = (form: Form): string[] => telling(form).map(({ name }) => name);

/** Such as "takes the inputs in reverse order and prints the result". Empty for the plain form. */
export const describeForm = (form: Form): string =>
  listed(telling(form).map((use) => conventionOf(use).says(use.option)));
