import type { AnyNode } from "acorn";
import { inputKey } from "../../core/values.ts";
import { likelyUseOf, seemsPure } from "../../syntax/effects.ts";
import { isMentionedIn } from "../../syntax/names.ts";
import { callOf, isFunction } from "../../syntax/nodes.ts";
import type { Splice } from "../../syntax/splice.ts";
import type { Tree } from "../../syntax/tree.ts";
import { hashOf, Memory } from "../memory.ts";
import type { Insight } from "../strategy.ts";

/** Plain synthesis reaches shorter expressions, and at far less cost. */
const SHORTEST_PART = 18;

/** A part of a program, or all of it, known only by its values: is there a shorter function that gives them? */
export interface Question {
  /** No two have the same arguments. */
  rows: { args: unknown[]; output: unknown }[];
  /** How often a row came up, on average. Where that is often, there may be no others. */
  sightings: number;
  truthOnly: boolean;
  isWhole: boolean;
  /** Puts a function in its place. */
  edits(answer: string): Splice[];
  /** Until this is called, or the next question is asked for, it will come up again. */
  settle(): void;
}

/** The one variable that an expression depends on, if there is only one. */
function keyOf(tree: Tree, node: AnyNode): string | undefined {
  const isCallee = callOf(tree.parent(node))?.callee === node;
  if (node.end - node.start < SHORTEST_PART || isCallee || isFunction(node) || !seemsPure(node)) return undefined;
  const [key, ...others] = tree.variablesAt(node).filter((variable) => isMentionedIn(variable, node));
  return others.length === 0 ? key?.name : undefined;
}

const isPlain = (value: unknown): boolean => /^(number|string|boolean)$/.test(typeof value);
const isFlat = (value: unknown): boolean => isPlain(value) || (Array.isArray(value) && value.every(isPlain));

/** Nothing unless the output depends on the arguments alone, and all are plain values or lists of them. */
function tableOf(seen: Question["rows"]): Pick<Question, "rows" | "sightings"> | undefined {
  const rows = new Map<string, Question["rows"][number]>();
  for (const row of seen) {
    if (!row.args.every(isFlat) || !isFlat(row.output) || row.args.length !== seen[0]?.args.length) return undefined;
    const earlier = rows.get(inputKey(row.args)) ?? row;
    if (inputKey([earlier.output]) !== inputKey([row.output])) return undefined;
    rows.set(inputKey(row.args), row);
  }
  return rows.size > 0 ? { rows: [...rows.values()], sightings: seen.length / rows.size } : undefined;
}

/** Finds the questions that a program poses, each once in a search. */
export class Questions {
  private readonly asked = new Memory();
  private hasAskedWhole = false;

  /** The whole answer first, then its parts from the outside in. */
  *of(tree: Tree, insight: Insight): Iterable<Question> {
    const whole = this.hasAskedWhole ? undefined : tableOf(insight.calls());
    const wholeEdits = (text: string): Splice[] => [{ start: 0, end: tree.code.length, text }];
    const settleWhole = (): void => {
      this.hasAskedWhole = true;
    };
    if (whole) yield { ...whole, truthOnly: false, isWhole: true, edits: wholeEdits, settle: settleWhole };
    settleWhole();
    for (const node of tree.operands) {
      const key = keyOf(tree, node);
      const hash = key === undefined ? 0 : hashOf(tree.text(node));
      if (key === undefined || this.asked.get(hash)) continue;
      const settle = (): void => this.asked.set(hash, 1);
      const { values, companions } = insight.observe(node, [key]);
      const truthOnly = likelyUseOf(tree, node) !== "value";
      const table = tableOf(
        values.map((value, row) => ({ args: companions[row] ?? [], output: truthOnly ? !!value : value })),
      );
      const edits = (answer: string): Splice[] =>
        ["", "+"].map((sign) => tree.replace(node, `${sign}(${answer})(${key})`));
      if (table) yield { ...table, truthOnly, isWhole: false, edits, settle };
      settle();
    }
  }
}
