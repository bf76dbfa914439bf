import type { CallExpression } from "acorn";
import { minify } from "terser";
import { messageOf, UserError } from "../core/error.ts";
import { parseScript, withoutComments } from "../syntax/parse.ts";
import { descendants } from "../syntax/walk.ts";
import { bundle } from "./bundle.ts";
import type { Puzzle } from "./puzzle.ts";

// Minifiers drop a bare function as dead code, and bundlers rewrite `require` and `arguments`. Placeholders hide these.
const ANSWER = "__golfAnswer";
const INPUT = "__golfInput";

const PACKAGING = {
  function: { use: `${ANSWER}(main)`, input: "" },
  stdin: { use: `process.stdout.write(main(${INPUT}))`, input: 'require("fs").readFileSync(0,"utf8")' },
  args: { use: `write(main(${INPUT}))`, input: "arguments" },
};

/** Replaces `ANSWER(f)` by `f`, or by nothing where the statement before it declares `f`. */
function unwrapAnswer(code: string): string {
  const program = parseScript(code);
  const call = descendants(program).find(
    (node): node is CallExpression =>
      node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === ANSWER,
  );
  const answer = call?.arguments[0];
  if (!call || !answer) return code;
  const previous = program.body.at(-2);
  const isDeclared =
    previous?.type === "FunctionDeclaration" && previous.id.name === code.slice(answer.start, answer.end);
  if (isDeclared && program.body.at(-1)?.start === call.start) return code.slice(0, previous.end);
  const text = code.slice(answer.start, answer.end);
  return code.slice(0, call.start) + (/^function\b/.test(text) ? `(${text})` : text) + code.slice(call.end);
}

function packageAnswer(puzzle: Puzzle, script: string): string {
  const { io } = puzzle.terms;
  const code = unwrapAnswer(script)
    .replace(/^"use strict";\s*/, "")
    .trim()
    .replace(/;$/, "");
  if (io !== "args") return code.replaceAll(INPUT, PACKAGING[io].input);
  // Inlining may have moved the input into a function, which has its own `arguments`.
  const isNested = descendants(parseScript(code)).some(
    (node) => /^Function/.test(node.type) && code.slice(node.start, node.end).includes(INPUT),
  );
  return code.replaceAll(INPUT, isNested ? "globalThis.arguments" : "arguments");
}

/** The reference without its types, packaged as an answer. */
export async function plainAnswer(puzzle: Puzzle, path: string): Promise<string> {
  return packageAnswer(puzzle, withoutComments(await bundle(puzzle.root, path, PACKAGING[puzzle.terms.io].use)));
}

type Minifier = (puzzle: Puzzle, path: string) => Promise<string>;

const MINIFIERS: Record<string, Minifier> = {
  async terser({ root, terms }, path) {
    const options = {
      ecma: 2020,
      toplevel: true,
      compress: { passes: 3, unsafe_arrows: true, pure_getters: true },
    } as const;
    return (await minify(await bundle(root, path, PACKAGING[terms.io].use), options)).code ?? "";
  },
  esbuild: ({ root, terms }, path) => bundle(root, path, PACKAGING[terms.io].use, { minify: true }),
};

export interface Baselines {
  made: { tool: string; code: string }[];
  /** A general minifier has faults of its own, and they are not the user's. */
  notes: string[];
}

/** The reference as each general minifier leaves it. */
export async function baselinesOf(puzzle: Puzzle): Promise<Baselines> {
  const { reference } = puzzle;
  const results = await Promise.all(
    Object.entries(reference ? MINIFIERS : {}).map(async ([tool, minifier]) => {
      try {
        return { tool, code: packageAnswer(puzzle, await minifier(puzzle, reference as string)) };
      } catch (error) {
        if (error instanceof UserError) throw error;
        return `there is no baseline:${tool}, as ${tool} makes no valid code of ${reference} (${messageOf(error)})`;
      }
    }),
  );
  return {
    made: results.filter((one) => typeof one !== "string"),
    notes: results.filter((one) => typeof one === "string"),
  };
}
