import type { AnyNode } from "acorn";
import { soleDefinitions } from "../../../syntax/definitions.ts";
import { freshNames } from "../../../syntax/names.ts";
import { methodCallOf, numberOf, stringOf } from "../../../syntax/nodes.ts";
import { removal } from "../../../syntax/runs.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Input with more lines is read in a loop, not by constant indices. */
const MOST_LINES = 9;

/** The names that one line of input needs in a list of all the words, and the edit that makes its reader use them. */
function wordsOfLine(tree: Tree, line: AnyNode, name: string): { names: string; splice: Splice } {
  const split = tree.parent(tree.parent(line));
  if (methodCallOf(split)?.method !== "split") return { names: name, splice: tree.replace(line, name) };
  const mapped = tree.parent(tree.parent(split));
  const whole = methodCallOf(mapped)?.receiver === split ? mapped : split;
  const store = tree.parent(whole);
  if (store.type === "AssignmentExpression" && store.left.type === "ArrayPattern")
    return { names: tree.text(store.left).slice(1, -1), splice: removal(tree, store) };
  return { names: `...${name}`, splice: tree.replace(split, name) };
}

export default defineRule({
  name: "read all the words at once",
  safety: "tested",
  examples: [
    [
      'l=s.split("\\n"),[n,k]=l[0].split(" "),g(l[1].split(" "))',
      "[n,k,...b]=s.split(/\\s/),g(b)",
      's="2 5\\n3 4",n=k=0',
    ],
  ],
  *find(tree: Tree): Rewrites {
    for (const { variable, node, value } of soleDefinitions(tree)) {
      const call = methodCallOf(value);
      if (call?.method !== "split" || stringOf(call.args[0]) !== "\n" || node.type !== "AssignmentExpression") continue;
      const lines: ({ names: string; splice: Splice } | undefined)[] = [];
      for (const read of variable.reads) {
        const line = tree.parent(read);
        const index = line.type === "MemberExpression" ? numberOf(line.property) : undefined;
        if (index !== undefined && index >= 0 && index < MOST_LINES)
          lines[index] = wordsOfLine(tree, line, freshNames(tree)[index] as string);
      }
      const splices = lines.flatMap((line) => line?.splice ?? []);
      if (splices.length !== variable.reads.length) continue;
      // A line that nothing reads may hold one word or two.
      for (const skipped of lines.length > splices.length ? ["", ","] : [""]) {
        const names = Array.from(lines, (line) => line?.names ?? skipped);
        for (const convert of ["", ".map(eval)"])
          yield tree.merge([
            tree.replace(node, tree.js`[${names}]=${call.receiver}.split(/\\s/)${convert}`),
            ...splices,
          ]);
      }
    }
  },
});
