import type { AnyNode } from "acorn";
import { isComparison, isFunction, isLoop, isStatement, isWithin } from "../../syntax/nodes.ts";
import { isLexical } from "../../syntax/print.ts";
import { stepsOf } from "../../syntax/runs.ts";
import { Tree } from "../../syntax/tree.ts";
import { children } from "../../syntax/walk.ts";
import type { Tester } from "./tester.ts";

/** A place in the code that inputs may or may not reach. */
interface Site {
  node: AnyNode;
  /** What decides whether it is reached. */
  guard?: AnyNode | undefined;
  kind: "branch" | "left" | "right";
}

const FEATURES_PER_SITE = 8;
const EQUAL = 2;

function sitesOf(tree: Tree): Site[] {
  const sites: Site[] = [];
  const branch = (node: AnyNode | null | undefined, guard?: AnyNode): unknown =>
    node && sites.push({ node, guard, kind: "branch" });
  for (const node of tree.nodes) {
    if (node.type === "IfStatement" || node.type === "ConditionalExpression") {
      branch(node.consequent, node.test);
      branch(node.alternate, node.test);
    } else if (node.type === "LogicalExpression") {
      branch(node.right, node.left);
    } else if (isFunction(node) || isLoop(node)) {
      branch(node.body);
    } else if (node.type === "SwitchCase") {
      if (node.consequent[0] && !isLexical(node.consequent[0])) branch(node.consequent[0], node.test ?? undefined);
    } else if (node.type === "BinaryExpression" && isComparison(node)) {
      sites.push({ node: node.left, kind: "left" }, { node: node.right, guard: node, kind: "right" });
    } else if (node.type === "BlockStatement") {
      const last = node.body.at(-1);
      if (last?.type === "ReturnStatement" && node.body.length > 1) branch(last.argument);
    }
  }
  return sites;
}

/** Where two compared values stand to each other: far below, just below, equal, just above or far above. */
function relation(left: unknown, right: unknown): number {
  if (typeof left !== "number" || typeof right !== "number") return left === right ? EQUAL : 0;
  return EQUAL + Math.sign(left - right) * (Math.abs(left - right) <= 1 ? 1 : 2) || 0;
}

/** For each thing that the code was seen to do, the smallest case that made it. */
export type Coverage = Map<number, number>;

/** Runs code on some cases, to see what they reach and which of them it fails. */
export function survey(
  tester: Tester,
  code: string,
  cases: Iterable<number>,
): { coverage: Coverage; failed: number[] } {
  const tree = new Tree(code);
  const sites = sitesOf(tree);
  const ids = new Map(sites.map(({ node }, id) => [node, id]));
  const loaded = tester.load(code, tree.root, (node) => {
    const id = ids.get(node);
    if (id === undefined) return undefined;
    return isStatement(node) ? [`{let __=__probe(${id});`, "}"] : [` __probe(${id},(`, "))"];
  });
  const coverage: Coverage = new Map();
  const failed: number[] = [];
  const lefts: unknown[] = [];
  const smallest = new Float64Array(sites.length * FEATURES_PER_SITE).fill(Number.POSITIVE_INFINITY);
  let current = { index: 0, size: 0 };
  tester.meter.onProbe = (id, value) => {
    const kind = sites[id]?.kind;
    if (kind === "left") lefts[id] = value;
    const feature = id * FEATURES_PER_SITE + (kind === "right" ? relation(lefts[id - 1], value) : Number(!value));
    if (current.size < (smallest[feature] as number)) {
      smallest[feature] = current.size;
      coverage.set(feature, current.index);
    }
    return value;
  };
  for (const index of cases) {
    current = { index, size: tester.pool[index]?.size ?? 0 };
    loaded?.reset();
    if ((!loaded || !tester.passesUnlimited(loaded, index)) && failed.push(index) > 3) break;
  }
  return { coverage, failed };
}

/** Code that no input reached, with what leads to it. */
export interface Unreached {
  text: string;
  /** It only rejects invalid input, or only satisfies the type checker, so an answer can do without it. */
  isDispensable: boolean;
  /** The expressions to leave as they are. */
  parts: string[];
}

function outermostOperands(tree: Tree, node: AnyNode): AnyNode[] {
  return tree.isOperand(node) ? [node] : children(node).flatMap((child) => outermostOperands(tree, child));
}

function isDispensable(tree: Tree, node: AnyNode): boolean {
  const throws = (part: AnyNode): boolean =>
    isStatement(part) && stepsOf(tree, part).at(-1)?.node.type === "ThrowStatement";
  const isCheck = (part: AnyNode): boolean =>
    throws(part) ||
    part.type === "CatchClause" ||
    (part.type === "IfStatement" && throws(part.consequent) && isWithin(node, part.test));
  const parent = tree.parent(node);
  if (
    isFunction(parent) ||
    isCheck(node) ||
    tree.closest(node, (part) => part.type !== "BlockStatement" && isCheck(part))
  )
    return true;
  return parent.type === "LogicalExpression" && parent.operator === "??" && node.end - node.start <= 2;
}

export function unreachedParts(code: string, coverage: Coverage): Unreached[] {
  const tree = new Tree(code);
  const reached = new Set([...coverage.keys()].map((feature) => Math.floor(feature / FEATURES_PER_SITE)));
  const found: Unreached[] = [];
  const missed: AnyNode[] = [];
  const sites = sitesOf(tree);
  const isMissed = ({ kind, guard }: Site, id: number): boolean => {
    if (kind === "branch") return !reached.has(id);
    const seeksConstant =
      kind === "right" &&
      guard?.type === "BinaryExpression" &&
      /^[!=]=/.test(guard.operator) &&
      guard.right.type === "Literal";
    return (
      seeksConstant && guard.operator.length === 3 && reached.has(id) && !coverage.has(id * FEATURES_PER_SITE + EQUAL)
    );
  };
  for (const { node, guard, kind } of sites.filter(isMissed)) {
    if (missed.some((outer) => isWithin(node, outer))) continue;
    missed.push(node, ...(guard ? [guard] : []));
    const parts = kind === "branch" ? [...(guard ? [guard] : []), ...outermostOperands(tree, node)] : [guard ?? node];
    const text =
      kind === "right"
        ? `${tree.text(guard ?? node)} (the two were never equal)`
        : tree.text(node) + (guard ? ` (after ${tree.text(guard)})` : "");
    found.push({ text, isDispensable: isDispensable(tree, node), parts: parts.map((part) => tree.text(part)) });
  }
  return found;
}
