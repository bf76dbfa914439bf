import type { Input } from "../case.ts";
import { sourceOf } from "../source.ts";
import { type Form, isEndless } from "./convention.ts";
import { channelOf, give, groupsOf } from "./form.ts";

/** The call of a function of this form, from its arguments as they are typed. */
export function callWith(name: string, form: Form, args: string[]): string {
  const rest = isEndless(channelOf(form)) ? [] : [...args];
  const lists = [...(groupsOf(form) ?? []).map((size) => rest.splice(0, size)), rest];
  return name + lists.map((list) => `(${list.join(", ")})`).join("");
}

/** How a golfer would run an answer of this form on a puzzle's input: a call, or else the text of standard input. */
export function typedCall(form: Form, input: Input): { call: string } | { stdin: string } {
  const given = give(form, input);
  if (typeof given === "string") return { stdin: isEndless(channelOf(form)) ? "" : given };
  return { call: callWith("f", form, given.map(sourceOf)) };
}
