import type { AnyNode } from "acorn";
import type { Random } from "../../core/random.ts";
import { likelyUseOf, seemsPure } from "../../syntax/effects.ts";
import { callOf, numberOf } from "../../syntax/nodes.ts";
import { LEVEL } from "../../syntax/precedence.ts";
import type { Splice } from "../../syntax/splice.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { Variable } from "../../syntax/variables.ts";
import { descendants } from "../../syntax/walk.ts";
import { hashOf, Memory } from "../memory.ts";
import type { Insight, Strategy } from "../strategy.ts";
import { Bank, constantTerm, type Term } from "./bank.ts";
import { matchesIn, wantedIn } from "./match.ts";
import { tabulations, textLookups } from "./tabulate.ts";

/** The bank works on this many rows: few enough to be quick, and enough that few wrong formulas fit. */
const SAMPLES = 12;
/** The bank grows with a power of its leaves, and of the length of its terms. */
const MOST_LEAVES = 6;
const LONGEST_TERM = 8;
/** A first try is cheap, since most formulas that exist are short. Each later one digs twice as deep. */
const LEAST_EFFORT = 12_000;
const MOST_EFFORT = 400_000;
/** Expressions that take as long to work out as one candidate takes to test. */
const EFFORT_PER_STEP = 50;
/** Small numbers are always leaves, but two digits only pay in a longer target. */
const SMALL_NUMBERS = { shortTarget: 8, belowInShort: 10, below: 33, others: [64, 99] };
/** Each constant multiplies the bank, so only so many come from the target and its values, and from the rest. */
const MOST_CONSTANTS = { own: 20, elsewhere: 8 };
/** The choice is among a few targets, so that all get a turn. Past this length, one is no likelier to have a formula. */
const TARGETS = { drawn: 6, longest: 16 };
/** A long leaf counts as this short, or the effort would be spent before it was reached. */
const LONGEST_LEAF = 3;
/** A target this short may give way to one term of the bank. A longer one needs an operator and a second term. */
const LONGEST_WHOLE_TERM = 5;
/** No table is shorter than this, and only the shortest few lookups have a chance. */
const TABLES = { shortest: 10, mostLookups: 8 };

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
  const teens =
    target.end - target.start > SMALL_NUMBERS.shortTarget ? SMALL_NUMBERS.below : SMALL_NUMBERS.belowInShort;
  const values = new Set([
    ...Array(teens).keys(),
    ...SMALL_NUMBERS.others,
    ...(known as number[]).slice(0, MOST_CONSTANTS.own),
    ...tree
      .all("Literal")
      .flatMap((node) => numberOf(node) ?? [])
      .slice(0, MOST_CONSTANTS.elsewhere),
  ]);
  return [...values].map((value) => constantTerm(value, count));
}

/** Replaces an expression by a shorter one that takes the same values on the test inputs. */
export class Synthesiser implements Strategy {
  readonly name = "a searched formula";
  readonly safety = "blind";
  /** How often each expression has been a target; a later try digs deeper. */
  private readonly tries = new Memory();

  private chooseTarget(tree: Tree, random: Random): { target: AnyNode; tries: number } | undefined {
    const targets = random.shuffled(tree.operands.filter((node) => isTarget(tree, node))).slice(0, TARGETS.drawn);
    const keyOf = (node: AnyNode): number =>
      hashOf(tree.text(node), 0, node.end - node.start, likelyUseOf(tree, node).length);
    // A long expression has more to lose, so it is worth more tries.
    const cost = (node: AnyNode): number =>
      ((this.tries.get(keyOf(node)) ?? 0) + 0.5) / Math.min(node.end - node.start, TARGETS.longest);
    const [target] = targets.sort((one, other) => cost(one) - cost(other));
    if (!target) return undefined;
    const tries = this.tries.get(keyOf(target)) ?? 0;
    this.tries.set(keyOf(target), tries + 1);
    return { target, tries };
  }

  /** Rewrites of one expression, chosen at random. */
  find(tree: Tree, insight: Insight): Splice[] {
    const { target, tries = 0 } = this.chooseTarget(tree, insight.random) ?? {};
    if (!target) return [];
    const truthOnly = likelyUseOf(tree, target) !== "value";
    const plain = leavesFor(tree, target);
    const { values, companions } = insight.observe(target, plain);
    const { names, recorded } = withMeasuresOfText(
      plain,
      companions.map((row, index) => [...row, values[index]]),
    );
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
        .slice(0, TABLES.mostLookups)
        .map((code) => tree.replace(target, code));
    }
    const numeric = recorded.map((row) => [
      ...columns.map((column) => asNumber(row[column]) as number),
      truthOnly ? Number(!!row.at(-1)) : (asNumber(row.at(-1)) as number),
    ]);
    const rows = insight.random.shuffled([...new Map(numeric.map((row) => [row.join(), row])).values()]);
    // Rare results come first, as a dozen samples could easily miss them.
    const varied = new Map(rows.map((row) => [wantedIn(row), row]));
    const samples = [...new Set([...[...varied.values()].slice(0, SAMPLES / 2), ...rows])].slice(0, SAMPLES);
    const leaves = columns.map((name, column): Term => {
      const text = names[name] as string;
      return {
        length: Math.min(text.length, LONGEST_LEAF),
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
      Math.min(longest - (longest > LONGEST_WHOLE_TERM ? 2 : 0), LONGEST_TERM),
      Math.min(LEAST_EFFORT * 2 ** tries, MOST_EFFORT),
    );
    const tables =
      longest >= TABLES.shortest ? leaves.flatMap(({ text }, column) => [...tabulations(text, column, rows)]) : [];
    insight.spend(Math.ceil(bank.effort / EFFORT_PER_STEP));
    const formulas = [...matchesIn(bank, { rows, samples, truthOnly, longest }), ...tables];
    return formulas.map((formula) => tree.replace(target, formula));
  }
}
