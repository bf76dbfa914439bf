import { type Convention, UNFIT } from "./convention.ts";
import { literalOrText } from "./layout.ts";

const MOST_VALUES = 6;

const withoutEnd = (text: string): string => text.replace(/\n$/, "");

/** The ways to make arguments of standard input. */
const READINGS = {
  text: (text: string): unknown[] => [withoutEnd(text)],
  values: (text: string): unknown[] => text.split(/\s+/).filter(Boolean).map(literalOrText),
  lines: (text: string): unknown[] => withoutEnd(text).split("\n"),
  whole: (text: string): unknown[] => [text],
};

const PHRASES: Record<keyof typeof READINGS, string> = {
  text: "the input as a string",
  values: "each value of the input as an argument",
  lines: "each line of the input as an argument",
  whole: "the input as a string, with its final newline",
};

/** For a puzzle whose reference is a program. */
export const asFunction: Convention<keyof typeof READINGS> = {
  name: "function",
  io: "function",
  options({ io, inputs }) {
    if (io !== "stdin") return [];
    const hasFixedArity = (reading: keyof typeof READINGS): boolean => {
      const [arity = 0, ...others] = new Set(inputs.map(([text]) => READINGS[reading](text as string).length));
      return others.length === 0 && arity <= MOST_VALUES && (reading !== "lines" || arity > 1);
    };
    // A number that works as a string is likelier meant as a number.
    return (["values", "text", "lines", "whole"] as const).filter(hasFixedArity);
  },
  isPossibleIn: (code) => /=>|function/.test(code) || !/readFile|stdin/.test(code),
  give: ([text], reading) => READINGS[reading](text as string),
  write: (output) => withoutEnd(output as string),
  read(result) {
    if (/^(string|number|bigint|boolean)$/.test(typeof result)) return String(result);
    return typeof result === "object" && result !== null && "terms" in result ? result : UNFIT;
  },
  says: (reading) => `is a function that takes ${PHRASES[reading]}`,
  examples: [
    {
      config: { io: "stdin" },
      reference: '(input) => `${input.split(" ").reduce((a, b) => a - b)}\\n`',
      inputs: ["5 3\n", "0 12\n"],
      right: "(a,b)=>a-b",
      nearMiss: "(a,b)=>[a-b]",
    },
  ],
};
