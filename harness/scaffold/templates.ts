import type { Io } from "../core/sites/site.ts";
import type { Example } from "../workspace/examples.ts";
import { PLACEHOLDER } from "../workspace/puzzle.ts";

function typeOf(values: unknown[]): string {
  const lists = values.filter((value) => Array.isArray(value));
  const plain = values.filter((value) => !Array.isArray(value));
  const names = new Set<string>(
    plain.map((value) =>
      value === null ? "null" : typeof value === "object" ? "Record<string, unknown>" : typeof value,
    ),
  );
  if (lists.length > 0) names.add(`${typeOf(lists.flat()).replace(/^.*\|.*$/, "($&)")}[]`);
  return [...names].join(" | ") || "unknown";
}

/** The number of arguments that every example has, if they agree. */
function arityOf(examples: Example[]): number | undefined {
  const [arity = 1, ...others] = new Set(examples.map(({ input }) => input.length));
  return others.length === 0 && arity <= 26 ? arity : undefined;
}

function signatureOf(io: Io, examples: Example[]): string {
  if (io !== "function") return io === "stdin" ? "(input: string): string" : "(args: string[]): string";
  if (examples.length === 0) return "(input: number): number";
  const lists = examples.map(({ input }) => input as unknown[]);
  const arity = arityOf(examples);
  const parameters =
    arity === undefined
      ? [`...inputs: ${typeOf(lists)}`]
      : Array.from(
          { length: arity },
          (_, at) => `input${arity > 1 ? at + 1 : ""}: ${typeOf(lists.map((list) => list[at]))}`,
        );
  return `(${parameters.join(", ")}): ${typeOf(examples.map(({ output }) => output))}`;
}

const CONTRACTS: Record<Io, string> = {
  function: "Takes the puzzle's arguments and returns the right result.",
  stdin: "Takes all of standard input and returns all of the output, with its final newline.",
  args: "Takes the program's arguments and returns all of the output.",
};

export function referenceTemplate(io: Io, examples: Example[]): string {
  return `/** ${CONTRACTS[io]} */\nexport default function solve${signatureOf(io, examples)} {\n  ${PLACEHOLDER}\n}\n`;
}

/** An answer of the right form, which gives back its input. */
export function variantTemplate(io: Io, examples: Example[]): string {
  if (io === "stdin") return 'console.log(require("fs").readFileSync(0,"utf8").trim())\n';
  if (io === "args") return "for(a of arguments)print(a)\n";
  const arity = arityOf(examples);
  if (arity === undefined || arity === 0) return "(...a)=>a\n";
  return arity === 1 ? "a=>a\n" : `(${[..."abcdefghijklmnopqrstuvwxyz".slice(0, arity)]})=>a\n`;
}
