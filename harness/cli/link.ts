import type { Case } from "../core/case.ts";
import type { FormedCode } from "../core/conventions/convention.ts";
import { channelOf, ioOf } from "../core/conventions/form.ts";
import { plural } from "../core/text.ts";
import { tooNewFor } from "../judge/engine-age.ts";
import { Oracle } from "../judge/oracle.ts";
import { CaseStream } from "../judge/stream.ts";
import { demosOf, withinLimit } from "../report/demo.ts";
import { type Demo, type Playground, programOf } from "../report/permalink.ts";
import type { Post } from "../report/post.ts";
import { traceInRealProcess } from "../runner/real-process.ts";
import { answerScript } from "../syntax/function-answer.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import { warn } from "./output.ts";

const GENERATED_CASES = 3;

async function generatedCases(puzzle: Puzzle, seed: number): Promise<Case[]> {
  if (!puzzle.reference || !puzzle.generator) return [];
  const oracle = await Oracle.open(puzzle);
  return CaseStream.open(oracle, { seed, known: [], codes: [], mostListed: GENERATED_CASES })
    .then((stream) => stream.nextUpTo(GENERATED_CASES))
    .finally(() => oracle.close());
}

/** The examples that fit in a link, or else some generated inputs. */
async function casesToShow(puzzle: Puzzle, examples: Case[], seed: number): Promise<Case[]> {
  const listed = withinLimit(examples);
  const leftOut = examples.length - listed.length;
  if (leftOut > 0) warn(`note: the link has no room for ${leftOut} of ${plural(examples.length, "example")}`);
  if (listed.length > 0) return listed;
  const generated = withinLimit(await generatedCases(puzzle, seed));
  if (generated.length === 0) warn("warning: the link runs no input; list a short example");
  else warn(`note: with no example to run, the link runs ${plural(generated.length, "generated input")}`);
  return generated;
}

/** Why the demo does not run to its end on our Node, if it does not. */
async function troubleWith(demo: Demo, { terms: { limits } }: Puzzle, caseCount: number): Promise<string | undefined> {
  const share = caseCount + 1;
  const allowed = { ...limits, timeMs: limits.timeMs * share, outputKb: limits.outputKb * share };
  const { outcome } = await traceInRealProcess(programOf(demo), demo.input, allowed);
  if (outcome.kind === "stopped") return outcome.detail ?? outcome.reason;
  if (outcome.kind !== "exited" || outcome.status === 0) return undefined;
  return outcome.error?.message ?? `exit status ${outcome.status}`;
}

async function workingDemo(puzzle: Puzzle, { code, form }: FormedCode, cases: Case[]): Promise<Demo> {
  const demos = demosOf(puzzle.terms.io, code, cases, form);
  // This kind runs the code from a file in a process of its own, just as the check did.
  if (ioOf(form, puzzle.terms.io) === "stdin") return demos[0];
  // This kind never ends, and a playground stops it at its limit on output.
  if (String(channelOf(form)).startsWith("endless-printed")) return demos[0];
  let trouble: string | undefined;
  for (const demo of demos) {
    trouble = await troubleWith(demo, puzzle, cases.length);
    if (trouble === undefined) return demo;
  }
  warn(`warning: the answer passes, but the link's program fails here (${trouble}); --no-link leaves it out`);
  return demos[0];
}

/** A link that runs the code, with a warning wherever it will not. */
export async function linkTo(
  playground: Playground,
  puzzle: Puzzle,
  answer: FormedCode,
  examples: Case[],
  seed: number,
): Promise<Post["link"]> {
  const script = ioOf(answer.form, puzzle.terms.io) === "function" ? answerScript(answer.code) : answer.code;
  for (const warning of tooNewFor(script, playground.name, playground.engine)) warn(`warning: ${warning}`);
  const demo = await workingDemo(puzzle, answer, await casesToShow(puzzle, examples, seed));
  return { label: playground.label, url: playground.urlOf(demo) };
}
