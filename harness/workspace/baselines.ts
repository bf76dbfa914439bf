import type { CallExpression } from "acorn";
import { minify } from "terser";
import { messageOf, UserError } from "../core/error.ts";
import { parseScript } from "../syntax/parse.ts";
import { descendants } from "../syntax/walk.ts";
import { bundle } from "./bundle.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Build } from "./variants.ts";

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

export interface ReferenceAnswers {
  /** The reference without its types, packaged as an answer. */
  plain: string;
  terser: string;
  esbuild: string;
}

export async function referenceAnswers(puzzle: Puzzle, path: string): Promise<ReferenceAnswers> {
  const { use } = PACKAGING[puzzle.terms.io];
  const [plain, esbuild] = await Promise.all([
    bundle(puzzle.root, path, use),
    bundle(puzzle.root, path, use, { minify: true }),
  ]);
  const { code: terser = "" } = await minify(plain, {
    ecma: 2020,
    toplevel: true,
    compress: { passes: 3, unsafe_arrows: true, pure_getters: true },
  }).catch((error: unknown) => {
    throw new UserError(`${path}: terser cannot read it: ${messageOf(error)}`);
  });
  return {
    plain: packageAnswer(puzzle, plain),
    terser: packageAnswer(puzzle, terser),
    esbuild: packageAnswer(puzzle, esbuild),
  };
}

export async function baselineBuilds(puzzle: Puzzle): Promise<Build[]> {
  if (!puzzle.reference) return [];
  const answers = await referenceAnswers(puzzle, puzzle.reference);
  return (["terser", "esbuild"] as const).map((tool) => ({
    name: `baseline:${tool}`,
    kind: "baseline",
    code: answers[tool],
  }));
}
