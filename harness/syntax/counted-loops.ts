import type { AnyNode, Identifier } from "acorn";
import { isMentionedIn } from "./names.ts";
import { definitionOf, isNamed, isWithin, type NodeOf, numberOf, operandsOf, propertyName } from "./nodes.ts";
import { type Run, replaceRun, runsOf, type StepPiece } from "./runs.ts";
import type { Splice } from "./splice.ts";
import type { Tree } from "./tree.ts";
import type { Variable } from "./variables.ts";

/** `counter=from;for(;test;counter++)`, where the body leaves the counter alone. */
export interface CountedLoop {
  run: Run;
  loop: NodeOf<"ForStatement">;
  /** The places in the run of the counter's first assignment and of the loop. */
  startIndex: number;
  index: number;
  counter: Variable;
  from: AnyNode;
  bound: AnyNode;
  isInclusive: boolean;
  /** What else the loop's last slot does. */
  otherUpdates: AnyNode[];
  /** Where the body reads the counter. */
  uses: Identifier[];
}

function countedLoop(tree: Tree, run: Run, loop: NodeOf<"ForStatement">, index: number): CountedLoop | undefined {
  const { test } = loop;
  if (test?.type !== "BinaryExpression" || !/^[<>]=?$/.test(test.operator)) return undefined;
  const [low, bound] = test.operator[0] === "<" ? [test.left, test.right] : [test.right, test.left];
  const counter = tree.variableOf(low);
  if (!counter) return undefined;
  const updates = operandsOf(loop.update);
  const increment = updates.find(
    (update) => /^(\+\+[\w$]+|[\w$]+\+\+)$/.test(tree.text(update)) && isMentionedIn(counter, update),
  );
  const startIndex = run.steps
    .slice(0, index)
    .findLastIndex(({ node }) => isNamed(definitionOf(node)?.id, counter.name));
  const from = definitionOf(run.steps[startIndex]?.node)?.value;
  if (!increment || !from || counter.writes.some((write) => isWithin(write, loop.body))) return undefined;
  const otherUpdates = updates.filter((update) => update !== increment);
  const uses = counter.reads.filter((read) => [loop.body, ...otherUpdates].some((part) => isWithin(read, part)));
  return {
    run,
    loop,
    startIndex,
    index,
    counter,
    from,
    bound,
    isInclusive: test.operator.length > 1,
    otherUpdates,
    uses,
  };
}

function findCountedLoops(tree: Tree): CountedLoop[] {
  if (tree.all("ForStatement").length === 0) return [];
  return runsOf(tree).flatMap((run) =>
    run.steps.flatMap(({ node }, index) => (node.type === "ForStatement" && countedLoop(tree, run, node, index)) || []),
  );
}

export function countedLoops(tree: Tree): CountedLoop[] {
  return tree.memo(findCountedLoops);
}

/** Replaces a counted loop, and its counter's first assignment, by other steps. */
export function replaceCountedLoop({ run, startIndex, index }: CountedLoop, ...steps: string[]): Splice {
  return replaceRun(run, (run.steps as StepPiece[]).toSpliced(index, 1, ...steps).toSpliced(startIndex, 1));
}

export interface IndexedList {
  list: AnyNode;
  /** Where the body reads the current item. */
  items: AnyNode[];
  /** The loop runs from the first item to the last, and no further. */
  isWhole: boolean;
}

/** The list whose length, or last index, bounds a loop. */
export function indexedList(tree: Tree, counted: CountedLoop): IndexedList | undefined {
  const { bound, from, isInclusive, uses } = counted;
  const isLastIndex = bound.type === "BinaryExpression" && bound.operator === "-" && numberOf(bound.right) === 1;
  const length = isLastIndex ? bound.left : bound;
  if (length.type !== "MemberExpression" || propertyName(length) !== "length") return undefined;
  const item = `${tree.text(length.object)}[${counted.counter.name}]`;
  const items = uses.map((use) => tree.parent(use)).filter((node) => tree.text(node) === item && tree.isOperand(node));
  return { list: length.object, items, isWhole: numberOf(from) === 0 && !isInclusive && !isLastIndex };
}
