import type { AnyNode } from "acorn";
import { isStatement, isWithin, propertyName } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** What the statement costs besides the object's name. */
const OVERHEAD = "with()".length;

export default defineRule({
  name: "with for a repeated object",
  safety: "tested",
  examples: [["r=Math.sin(x)*Math.cos(x)+Math.tan(x)", "with(Math)r=sin(x)*cos(x)+tan(x)", "x=1,r=0"]],
  *find(tree: Tree): Rewrites {
    for (const { name, reads } of tree.variables) {
      const members = reads.flatMap((read) => {
        const member = tree.parent(read);
        return member.type === "MemberExpression" && member.object === read && !member.computed ? [member] : [];
      });
      if (members.length * (name.length + 1) < name.length + OVERHEAD) continue;
      const splices = members.map((member) => tree.replace(member, propertyName(member)));
      const spansAll = (node: AnyNode): boolean =>
        isStatement(node) && members.every((member) => isWithin(member, node));
      const statement = tree.closest(members[0] as AnyNode, spansAll);
      if (statement) yield tree.replace(statement, `with(${name})${tree.edited(statement, splices)}`);
    }
  },
});
