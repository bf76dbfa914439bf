import { hasDynamicNames, isMentionedIn, renaming, SHORT_NAMES } from "../../../syntax/names.ts";
import { isWithin } from "../../../syntax/nodes.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import type { Variable } from "../../../syntax/variables.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

function clash(one: Variable, other: Variable): boolean {
  const hides = (inner: Variable, outer: Variable): boolean =>
    isWithin(inner.scope, outer.scope) && isMentionedIn(outer, inner.scope);
  return one.scope === other.scope || hides(one, other) || hides(other, one);
}

/** Renames every variable, the most used first. Two share a name only where `mayShare` allows it. */
export function renameAll(tree: Tree, mayShare: (one: Variable, other: Variable) => boolean): Splice | undefined {
  if (tree.memo(hasDynamicNames)) return undefined;
  const isFixed = ({ kind, name }: Variable): boolean => kind === "host" || (kind === "global" && name in globalThis);
  const holders = new Map<string, Variable[]>();
  for (const variable of tree.variables.filter(isFixed)) holders.set(variable.name, [variable]);
  const splices = tree.variables
    .filter((variable) => !isFixed(variable))
    .sort((one, other) => other.mentions.length - one.mentions.length)
    .flatMap((variable) => {
      const isFree = (name: string): boolean => holders.get(name)?.every((other) => mayShare(variable, other)) ?? true;
      // The initial keeps the result readable, and `f` is kept for a recursion.
      const name = [variable.name[0]?.replace("f", "a") as string, ...SHORT_NAMES].find(isFree) ?? variable.name;
      holders.set(name, [...(holders.get(name) ?? []), variable]);
      return name === variable.name ? [] : renaming(tree, variable, name);
    });
  return splices.length > 0 ? tree.merge(splices) : undefined;
}

export default defineRule({
  name: "one-letter names",
  safety: "safe",
  examples: [
    ["(text,times)=>text+text+times", "(t,a)=>t+t+a", { calls: ['"a",2'] }],
    ["size=>({size})", "s=>({size:s})", { calls: ["3"] }],
  ],
  *find(tree: Tree): Rewrites {
    if (!tree.variables.some(({ kind, name }) => kind !== "host" && name.length > 1)) return;
    const renamed = renameAll(tree, (one, other) => !clash(one, other));
    if (renamed) yield renamed;
  },
});
