import type { AnyNode } from "acorn";
import { type CountedLoop, countedLoops, indexedList } from "./counted-loops.ts";
import { freshName } from "./names.ts";
import { isFunction, methodCallOf, numberOf } from "./nodes.ts";
import { type Run, replaceRun, runsOf, type StepPiece } from "./runs.ts";
import type { Splice } from "./splice.ts";
import type { Tree } from "./tree.ts";

/** A step that visits each item of a list, described as a call of `map` would need it. */
export interface Iteration {
  run: Run;
  index: number;
  /** A step that only the loop needed. */
  spentIndex: number;
  source: string;
  parameters: string;
  body: AnyNode;
  /** Edits that make the body use the parameters. */
  splices: Splice[];
  isLoop: boolean;
}

function fromCounted(tree: Tree, counted: CountedLoop): Iteration[] {
  const { run, index, startIndex, loop, counter, from, bound, isInclusive, uses } = counted;
  if (counted.otherUpdates.length > 0) return [];
  const { js } = tree;
  const item = freshName(tree);
  const base = {
    run,
    index,
    spentIndex: startIndex,
    body: loop.body,
    isLoop: true,
    parameters: `${item},${counter.name}`,
  };
  const indexed = indexedList(tree, counted);
  const found: Iteration[] = [];
  if (indexed) {
    const { list, items, isWhole } = indexed;
    const splices = items.map((node) => tree.replace(node, item));
    const needsIndex = items.length < uses.length;
    const parameters = isWhole && !needsIndex ? item : base.parameters;
    // A loop that skips an end of the list may still visit all of it, if the extra pass does no harm.
    for (const source of [js`${list}`, js`[...${list}]`]) found.push({ ...base, source, parameters, splices });
    if (isWhole) return found;
    if (!needsIndex) found.push({ ...base, source: js`${list}.slice(${from})`, parameters: item, splices });
  }
  const first = numberOf(from);
  const count = first === Number(isInclusive) ? js`${bound}` : js`${bound}-${from}${isInclusive ? "+1" : ""}`;
  const splices = first === 0 ? [] : uses.map((use) => tree.replace(use, js`${use}+${from}`));
  return [...found, { ...base, source: `[...Array(${count})]`, splices }];
}

function findIterations(tree: Tree): Iteration[] {
  const { js } = tree;
  const found = countedLoops(tree).flatMap((counted) => fromCounted(tree, counted));
  for (const run of runsOf(tree)) {
    for (const [index, { node }] of run.steps.entries()) {
      const base = { run, index, spentIndex: -1, splices: [] };
      const call = methodCallOf(node);
      const [callback] = call?.args ?? [];
      if (node.type === "ForOfStatement") {
        const item = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : node.left;
        for (const source of [js`${node.right}`, js`[...${node.right}]`])
          found.push({ ...base, source, parameters: js`${item}`, body: node.body, isLoop: true });
      } else if (call?.args.length === 1 && /^(map|forEach)$/.test(call.method) && isFunction(callback)) {
        found.push({
          ...base,
          source: js`${call.receiver}`,
          parameters: js`${callback.params}`,
          body: callback.body,
          isLoop: false,
        });
      }
    }
  }
  return found;
}

export function iterationsOf(tree: Tree): Iteration[] {
  return tree.memo(findIterations);
}

/** Replaces an iteration by other code, and drops the steps at `spent`. */
export function replaceIteration({ run, index, spentIndex }: Iteration, code: string, ...spent: number[]): Splice {
  const steps = (run.steps as StepPiece[]).with(index, code);
  return replaceRun(
    run,
    steps.filter((_, at) => at !== spentIndex && !spent.includes(at)),
  );
}
