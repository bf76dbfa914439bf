import type { AnyNode } from "acorn";
import { numberOf, stringOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** An array pays a comma for each missing key, so beyond this an object is likely shorter. */
const FURTHEST_KEY = 12;

/** The subject and constant of `subject==constant`. */
export function equalityOf(node: AnyNode): { subject: AnyNode; key: number | string } | undefined {
  if (node.type !== "BinaryExpression" || !node.operator.startsWith("==")) return undefined;
  const [left, right] = [node.left, node.right].map((side) => numberOf(side) ?? stringOf(side));
  if (right !== undefined) return { subject: node.left, key: right };
  return left === undefined ? undefined : { subject: node.right, key: left };
}

export default defineRule({
  name: "lookup for a chain of conditions",
  safety: "tested",
  examples: [
    ['n==0?"lo":n==1?"mid":"hi"', '["lo","mid"][n]||"hi"', "n=0", "n=1", "n=2"],
    ['s=="a"?1:s=="b"?2:3', "({a:1,b:2})[s]||3", 's="a"', 's="b"', 's="c"'],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("ConditionalExpression")) {
      const subject = equalityOf(node.test)?.subject;
      const entries = new Map<number | string, AnyNode>();
      let rest: AnyNode = node;
      while (subject && rest.type === "ConditionalExpression") {
        const equality = equalityOf(rest.test);
        if (!equality || tree.text(equality.subject) !== tree.text(subject)) break;
        entries.set(equality.key, rest.consequent);
        rest = rest.alternate;
      }
      if (entries.size < 2) continue;
      const keys = [...entries.keys()];
      const table = keys.every((key): key is number => typeof key === "number" && key >= 0 && key <= FURTHEST_KEY)
        ? tree.js`[${Array.from({ length: Math.max(...keys) + 1 }, (_, key) => entries.get(key))}]`
        : `{${keys.map((key) => tree.js`${JSON.stringify(String(key))}:${entries.get(key)}`)}}`;
      for (const fallback of ["||", "??"]) yield tree.replace(node, tree.js`${table}[${subject}]${fallback}${rest}`);
    }
  },
});
