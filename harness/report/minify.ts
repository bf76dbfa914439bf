import { describeForm, namesOf } from "../core/conventions/form.ts";
import { clipped, plural, printable } from "../core/text.ts";
import type { Account } from "../golfer/search/ledger.ts";
import { type ExplainedStep, type Lineage, lastOf, stepsOfLineage } from "../golfer/search/lineage.ts";
import type { Minified, Restraint } from "../minify/order.ts";
import { difference } from "../syntax/splice.ts";
import type { Puzzle } from "../workspace/puzzle.ts";
import type { Colours } from "./colours.ts";
import { textTable } from "./table.ts";

const CONTEXT = 8;
const LONGEST_EXCERPT = 200;
const MOST_LISTED = 10;

/** The changed part of the code before and after a step, with a little of what surrounds it. */
function excerpts({ before, after }: ExplainedStep): string[] {
  const { start, end } = difference(before, after);
  const [from, kept] = [Math.max(0, start - CONTEXT), Math.max(0, before.length - end - CONTEXT)];
  return [before, after].map((code) => {
    const text = code.slice(from, code.length - kept).toWellFormed();
    return `${from > 0 ? "…" : ""}${printable(clipped(text, LONGEST_EXCERPT))}${kept > 0 ? "…" : ""}`;
  });
}

export function explanationLines(lineage: Lineage, unit: string, colours: Colours): string[] {
  return stepsOfLineage(lineage).flatMap((step, index) => {
    const [before, after] = excerpts(step);
    const change =
      step.saved === 0
        ? "saves nothing"
        : `${step.saved > 0 ? "saves" : "costs"} ${plural(Math.abs(step.saved), unit)}`;
    return [
      `${index + 1}. ${colours.bold(step.name)}: ${change}`,
      `     ${colours.red(`- ${before}`)}`,
      `     ${colours.green(`+ ${after}`)}`,
    ];
  });
}

/** Times are summed over the cores. */
export function statsLines(accounts: Account[], unit: string): string[] {
  const rows = accounts.map(({ name, ms, candidates, accepted, saved }) => [
    name,
    ...[Math.round(ms), candidates, accepted, saved].map((figure) => figure.toLocaleString("en-US")),
  ]);
  return textTable(
    [["strategy", "ms", "candidates", "accepted", `${unit}s saved`], ...rows],
    ["left", "right", "right", "right", "right"],
  );
}

function restraintNote(restraint: Restraint, puzzle: Puzzle): string {
  const only = "so only always-safe rewrites were applied";
  const missing = [
    ...(puzzle.reference ? [] : [`reference/${puzzle.name}.ts`]),
    ...(puzzle.generator ? [] : [`cases/${puzzle.name}/generate.ts`]),
  ];
  const notes: Record<Restraint, string> = {
    "no-generator": `a few examples cannot justify risky rewrites, ${only}; write ${missing.join(" and ")}, or pass --trust-examples, or set "complete" if there are no other inputs`,
    "draft-generator": `${puzzle.generator} is a draft, ${only}; review it and remove "draftGenerator" from puzzle.json, or pass --trust-examples`,
    random: `the start calls Math.random, and no test here shows that an edit keeps its odds, ${only}; if the puzzle is random, set "challenge": "random"`,
    quine: "no rewrite keeps a quine a quine, so it is returned unchanged",
    unhunted: `there is no telling what the inputs reach, ${only}`,
    unsearchable: "the start reads its own source or needs a real process, so it could not be searched",
  };
  return notes[restraint];
}

function gapLines({ gaps, restraint }: Minified): string[] {
  if (!gaps || restraint === "unsearchable") return [];
  const kept = gaps.filter(({ isDispensable }) => !isDispensable);
  const dispensable = gaps.length - kept.length;
  const lines = kept.slice(0, MOST_LISTED).map(({ text }) => `  ${printable(clipped(text, 120))}`);
  if (kept.length > MOST_LISTED) lines.push(`  and ${kept.length - MOST_LISTED} more`);
  if (kept.length > 0)
    lines.unshift(`No input reached these parts of the start${restraint ? "" : ", so they were left alone"}:`);
  if (dispensable > 0)
    lines.push(
      `No input reached ${plural(dispensable, "part")} that only ${dispensable === 1 ? "deals" : "deal"} with invalid input, which the result may lack.`,
    );
  return lines.length > 0
    ? lines
    : ["The inputs took each branch of the start, and met each of its comparisons on both sides."];
}

function evidenceLine({ tested }: Minified, { reference, generator, config, isComplete, terms }: Puzzle): string {
  if (terms.challenge === "random")
    return `The same as the start, given the same random numbers, on ${plural(tested.total, "run")}. That is a test, not a proof.`;
  if (isComplete && tested.proof)
    return `Right on ${plural(tested.total, "input")}, and the puzzle has no other. That is a proof.`;
  const right = `${reference || !generator || tested.hunted === 0 ? "Right" : "The same as the start"} on ${plural(tested.total, "input")}`;
  if (tested.proof && !config.draftGenerator)
    return `${right}, which are all that the generator has. For those, that is a proof.`;
  const source = config.draftGenerator ? "drafted generator" : "generator";
  const reach = tested.exhausted
    ? `all that the ${source} was seen to yield`
    : `${tested.unseen.toLocaleString("en-US")} of them new to the search`;
  const hunt =
    tested.hunted > tested.unseen && !tested.exhausted
      ? `, and a hunt through ${plural(tested.hunted, "input")} found no difference`
      : "";
  return `${right}, ${reach}${hunt}. That is a test, not a proof.`;
}

export function summaryLines(result: Minified, puzzle: Puzzle, unit: string, seed: number, colours: Colours): string[] {
  const { lineage, starts, restraint, candidates, searchMs, assumptions } = result;
  const { code, size } = lastOf(lineage);
  const origins = starts.map((start) => `${start.name} ${start.size}`).join(", ");
  const notes = [...result.notes, ...(restraint ? [restraintNote(restraint, puzzle)] : [])];
  if (result.unconfirmed)
    notes.push(`there was no time to confirm a candidate of ${plural(result.unconfirmed, unit)}; try a longer --time`);
  if (code.includes("stdin.some") && !lineage[0]?.code.includes("stdin.some"))
    notes.push(
      "process.stdin.some sees only the first 64 KiB of input; if the site's can be longer, make the generator yield one that is",
    );
  return [
    `${colours.bold(plural(size, unit))} (${printable(origins)}), after ${plural(candidates, "candidate")} in ${(searchMs / 1000).toFixed(1)} s with --seed ${seed}`,
    ...(result.form.length > 0
      ? [`Conventions: ${namesOf(result.form).join(", ")}. It ${printable(describeForm(result.form))}.`]
      : []),
    evidenceLine(result, puzzle),
    ...gapLines(result),
    ...(assumptions.length > 0 ? ["Unlike the start, the result assumes that:"] : []),
    ...assumptions.map(({ text }) => `  ${printable(text)}`),
    ...notes.map((note) => colours.yellow(`note: ${printable(note)}`)),
  ];
}
