import type { Splice } from "../syntax/splice.ts";
import type { Tree } from "../syntax/tree.ts";

function isPunctuation(code: number): boolean {
  // A space, parentheses, a comma, a semicolon or braces: what printing adds and removes.
  return code === 32 || code === 40 || code === 41 || code === 44 || code === 59 || code === 123 || code === 125;
}

function substance(text: string, start: number, end: number): number {
  let count = 0;
  for (let index = start; index < end; index++) if (!isPunctuation(text.charCodeAt(index))) count++;
  return count;
}

/** For each offset, how many of the parentheses before it only group. */
function groupingBefore(tree: Tree): Uint32Array {
  const { code } = tree;
  const counts = new Uint32Array(code.length + 2);
  for (const node of tree.operands) {
    if (code[node.start - 1] !== "(" || code[node.end] !== ")" || node.end - node.start < 3) continue;
    const parent = tree.parent(node);
    if (parent.type === "CallExpression" && parent.callee !== node) continue;
    counts[node.start] = 1;
    counts[node.end + 1] = 1;
  }
  for (let index = 1; index < counts.length; index++)
    counts[index] = (counts[index] as number) + (counts[index - 1] as number);
  return counts;
}

/** About the least that a small edit can add once printed. It spares parsing the many that cannot be short enough. */
export function leastGrowth(tree: Tree, splice: Splice): number {
  const { start, end } = splice;
  const counts = tree.memo(groupingBefore);
  const removable = (counts[end + 1] as number) - (counts[Math.max(0, start - 1)] as number);
  const change = roughGrowth(tree, splice);
  return change < 0 ? Number.NEGATIVE_INFINITY : change - (removable & ~1);
}

/** What a small edit adds, leaving punctuation out of the count. */
export function roughGrowth({ code }: Tree, { start, end, text }: Splice): number {
  return substance(text, 0, text.length) - substance(code, start, end);
}
