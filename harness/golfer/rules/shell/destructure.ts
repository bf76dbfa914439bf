import type { AnyNode } from "acorn";
import { freshNames } from "../../../syntax/names.ts";
import { callOf, isFunction, numberOf, propertyName } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Each item that is skipped costs a comma, and more outweigh the brackets saved. */
const FURTHEST_INDEX = 5;

/** The constant index or the name by which a read takes a part of its variable. */
function partTaken(tree: Tree, read: AnyNode): number | string | undefined {
  const member = tree.parent(read);
  if (member.type !== "MemberExpression" || member.object !== read || !tree.isOperand(member)) return undefined;
  if (!member.computed) return callOf(tree.parent(member))?.callee === member ? undefined : propertyName(member);
  const index = numberOf(member.property);
  return index !== undefined && index >= 0 && index <= FURTHEST_INDEX ? index : undefined;
}

export default defineRule({
  name: "destructure",
  safety: "tested",
  examples: [
    ["p=>p[0]*p[1]+p[0]", "([a,b])=>a*b+a", { calls: ["[2,3]"] }],
    ["s=>s.length*s.length", "({length:a})=>a*a", { calls: ['"abc"'] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const { mentions, reads, kind } of tree.variables) {
      const [bound, ...others] = mentions.filter((mention) => !reads.includes(mention));
      const parts = reads.map((read) => partTaken(tree, read));
      if (!bound || others.length > 0 || parts.length === 0 || parts.includes(undefined)) continue;
      const keys = [...new Set(parts)];
      const nameOf = (part: unknown): string => freshNames(tree)[keys.indexOf(part as string)] ?? "";
      const shape = keys.every((key) => typeof key === "number")
        ? `[${Array.from({ length: Math.max(...keys) + 1 }, (_, index) => nameOf(index))}]`
        : `{${keys.map((key) => `${key}:${nameOf(key)}`)}}`;
      const owner = tree.parent(bound);
      const isBare = kind === "parameter" && owner.start === bound.start && isFunction(owner);
      const uses = reads.map((read, index) => tree.replace(tree.parent(read), nameOf(parts[index])));
      yield tree.merge([tree.replace(bound, isBare ? `(${shape})` : shape), ...uses]);
    }
  },
});
