import type { AnyNode } from "acorn";
import type { Random } from "../../core/random.ts";
import type { Loaded } from "../../metering/host.ts";
import { likelyUseOf, seemsPure } from "../../syntax/effects.ts";
import { callOf, numberOf } from "../../syntax/nodes.ts";
import { LEVEL } from "../../syntax/precedence.ts";
import { spellNumber } from "../../syntax/spelling.ts";
import type { Splice } from "../../syntax/splice.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { Variable } from "../../syntax/variables.ts";
import { descendants } from "../../syntax/walk.ts";
import type { Rule } from "../rule.ts";
import { hashOf, Memory } from "../search/memory.ts";
import type { Screen } from "../testing/screen.ts";
import type { Tester } from "../testing/tester.ts";
import { Bank, type Term } from "./bank.ts";
import { matchesIn, wantedIn } from "./match.ts";
import { tabulations, textLookups } from "./tabulate.ts";

export const SYNTHESIS: Pick<Rule, "name" | "safety"> = { name: "a searched formula", safety: "blind" };

const SAMPLES = 12;
const MOST_ROWS = 400;
const ROWS_PER_CASE = 12;
const RECORDED_CASES = 60;
const MOST_LEAVES = 6;
const LONGEST_TERM = 8;
const LEAST_EFFORT = 12_000;
const MOST_EFFORT = 400_000;
/** Expressions that take as long to work out as one candidate takes to test. */
const EFFORT_PER_STEP = 100;

/** Arithmetic sees a digit, a boolean and a number alike. Anything else cannot be modelled. */
function asNumber(value: unknown): number | undefined {
  if (typeof value === "string") return /^-?\d*$/.test(value) ? Number(value) : undefined;
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  return value === undefined ? Number.NaN : undefined;
}

function isTarget(tree: Tree, node: AnyNode): boolean {
  const isFormula =
    /^(Binary|Logical|Conditional|Unary|Member|Call)/.test(node.type) && callOf(tree.parent(node))?.callee !== node;
  return isFormula && node.end - node.start > 2 && seemsPure(node) && !tree.text(node).includes("=>");
}

/** What a formula may use: the parts of the target that are no arithmetic, then the variables in scope. */
function leavesFor(tree: Tree, target: AnyNode): string[] {
  const isOpaque = (node: AnyNode): boolean =>
    /^(Identifier|Member|Call)/.test(node.type) && callOf(tree.parent(node))?.callee !== node;
  const parts = descendants(target).filter((node) => node !== target && tree.isOperand(node) && isOpaque(node));
  const distance = ({ mentions }: Variable): number =>
    Math.min(...mentions.map(({ start }) => Math.abs(start - target.start)));
  const nearby = tree.variablesAt(target).sort((one, other) => distance(one) - distance(other));
  return [...new Set([...parts.map((part) => tree.text(part)), ...nearby.map(({ name }) => name)])].slice(
    0,
    MOST_LEAVES * 2,
  );
}

const MEASURES: [code: (leaf: string) => string, measure: (text: string) => number][] = [
  [(leaf) => `${leaf}.length`, (text) => text.length],
  [(leaf) => `parseInt(${leaf},36)`, (text) => Number.parseInt(text, 36)],
];

/** Adds numbers that can be had from the leaves that are text, so that a formula can tell words apart. */
function withMeasuresOfText(leaves: string[], rows: unknown[][]): { names: string[]; recorded: unknown[][] } {
  const isText = (column: number): boolean =>
    rows.every((row) => typeof row[column] === "string") && rows.some((row) => asNumber(row[column]) === undefined);
  const added = [...leaves.keys()]
    .filter(isText)
    .flatMap((column) => MEASURES.map(([code, measure]) => ({ column, code, measure })));
  return {
    names: [...leaves, ...added.map(({ column, code }) => code(leaves[column] as string))],
    recorded: rows.map((row) =>
      row.toSpliced(-1, 0, ...added.map(({ column, measure }) => measure(row[column] as string))),
    ),
  };
}

function constantsFor(tree: Tree, target: AnyNode, wanted: number[], count: number): Term[] {
  const known = [...descendants(target).map(numberOf), ...wanted].filter(
    (value) => Number.isInteger(value) && Number(value) >= 0,
  );
  const teens = target.end - target.start > 8 ? 33 : 10;
  const values = new Set([
    ...Array(teens).keys(),
    64,
    99,
    ...(known as number[]).slice(0, 20),
    ...tree
      .all("Literal")
      .flatMap((node) => numberOf(node) ?? [])
      .slice(0, 8),
  ]);
  return [...values].map((value) => {
    const text = spellNumber(value);
    return { length: text.length, level: LEVEL.call, values: Array(count).fill(value), isConstant: true, text };
  });
}

/** Replaces an expression by a shorter one that takes the same values on the test inputs. */
export class Synthesiser {
  steps = 0;
  private readonly tester: Tester;
  private readonly screen: Screen;
  private readonly random: Random;
  /** How often each expression has been a target; a later try digs deeper. */
  private readonly tries = new Memory();

  constructor(tester: Tester, screen: Screen, random: Random) {
    this.tester = tester;
    this.screen = screen;
    this.random = random;
  }

  /** Rows of what the leaves and the target were, each time that the target was evaluated. */
  private record(tree: Tree, target: AnyNode, leaves: string[]): unknown[][] {
    const { tester, random } = this;
    const readers = leaves.map((leaf) => `,()=>${leaf}`).join("");
    const loaded = tester.load(tree.code, tree.root, (node) =>
      node === target ? [" __probe(0,(", `)${readers})`] : undefined,
    );
    const rows: unknown[][] = [];
    let seen = 0;
    const read = (reader: unknown): unknown => {
      try {
        return (reader as () => unknown)();
      } catch {
        return undefined;
      }
    };
    tester.meter.onProbe = (_, value, ...leafReaders) => {
      if (random.chance(ROWS_PER_CASE / 3 / ++seen)) rows.push([...leafReaders.map(read), value]);
      return value;
    };
    const { length } = tester.pool;
    const others =
      length <= RECORDED_CASES
        ? tester.pool.keys()
        : Array.from({ length: tree.code.length < 400 ? RECORDED_CASES : 0 }, () => random.below(length));
    loaded?.reset();
    for (const index of loaded ? [...this.screen.cases.slice(0, 30), ...others] : []) {
      seen = 0;
      if (rows.length < MOST_ROWS) tester.passes(loaded as Loaded, index);
    }
    this.steps += 10;
    return rows;
  }

  private chooseTarget(tree: Tree): { target: AnyNode; tries: number } | undefined {
    const targets = this.random.shuffled(tree.operands.filter((node) => isTarget(tree, node))).slice(0, 6);
    const keyOf = (node: AnyNode): number =>
      hashOf(tree.text(node), 0, node.end - node.start, likelyUseOf(tree, node).length);
    // A long expression has more to lose, so it is worth more tries.
    const cost = (node: AnyNode): number =>
      ((this.tries.get(keyOf(node)) ?? 0) + 0.5) / Math.min(node.end - node.start, 16);
    const [target] = targets.sort((one, other) => cost(one) - cost(other));
    if (!target) return undefined;
    const tries = this.tries.get(keyOf(target)) ?? 0;
    this.tries.set(keyOf(target), tries + 1);
    return { target, tries };
  }

  /** Rewrites of one expression, chosen at random. */
  propose(tree: Tree): Splice[] {
    const { target, tries = 0 } = this.chooseTarget(tree) ?? {};
    if (!target) return [];
    const truthOnly = likelyUseOf(tree, target) !== "value";
    const plain = leavesFor(tree, target);
    const { names, recorded } = withMeasuresOfText(plain, this.record(tree, target, plain));
    const isNumeric = (column: number): boolean =>
      recorded.every((row) => asNumber(row[column]) !== undefined) && recorded.some((row) => row[column] !== undefined);
    if (recorded.length === 0) return [];
    const columns = [...names.keys()].filter(isNumeric).slice(0, MOST_LEAVES);
    if (!truthOnly && !isNumeric(names.length)) {
      if (!recorded.every((row) => typeof row.at(-1) === "string")) return [];
      const pairsFor = (column: number): [number, string][] =>
        recorded.map((row) => [Number(row[column]), String(row.at(-1))]);
      const lookups = columns.flatMap((column) => [...textLookups(names[column] as string, pairsFor(column))]);
      return lookups
        .sort((one, other) => one.length - other.length)
        .slice(0, 8)
        .map((code) => tree.replace(target, code));
    }
    const numeric = recorded.map((row) => [
      ...columns.map((column) => asNumber(row[column]) as number),
      truthOnly ? Number(!!row.at(-1)) : (asNumber(row.at(-1)) as number),
    ]);
    const rows = this.random.shuffled([...new Map(numeric.map((row) => [row.join(), row])).values()]);
    // Rare results come first, as a dozen samples could easily miss them.
    const varied = new Map(rows.map((row) => [wantedIn(row), row]));
    const samples = [...new Set([...[...varied.values()].slice(0, SAMPLES / 2), ...rows])].slice(0, SAMPLES);
    const leaves = columns.map((name, column): Term => {
      const text = names[name] as string;
      return {
        // A long leaf counts as short, or the effort would be spent before it was reached.
        length: Math.min(text.length, 3),
        level: LEVEL.call,
        values: samples.map((row) => row[column] as number),
        isConstant: false,
        text,
        column,
      };
    });
    const longest =
      target.end - target.start + (tree.code[target.end] === ")" && tree.code[target.start - 1] === "(" ? 2 : 0);
    const constants = constantsFor(tree, target, samples.map(wantedIn), samples.length);

    const bank = new Bank(
      [...leaves, ...constants],
      Math.min(longest - (longest > 5 ? 2 : 0), LONGEST_TERM),
      Math.min(LEAST_EFFORT * 2 ** tries, MOST_EFFORT),
    );
    const tables = longest > 9 ? leaves.flatMap(({ text }, column) => [...tabulations(text, column, rows)]) : [];
    this.steps += Math.ceil(bank.effort / EFFORT_PER_STEP);
    const formulas = [...matchesIn(bank, { rows, samples, truthOnly, longest }), ...tables];
    return formulas.map((formula) => tree.replace(target, formula));
  }
}
