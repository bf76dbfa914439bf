import type { AnyNode } from "acorn";
import { callsOn } from "../../../syntax/definitions.ts";
import { methodCallOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { byShape, defineRule, type Rewrites } from "../../rule.ts";

const byCall = byShape(
  ["String.fromCharCode($n)", ['Buffer([$n])+""', "Buffer([$n])"]],
  ["String.fromCharCode(...$a)", 'Buffer($a)+""'],
  ["$s.charCodeAt()", ["Buffer($s)[0]", "parseInt($s,36)+87", "parseInt($s,36)+55"]],
  ["$s.charCodeAt($i)", "Buffer($s)[$i]"],
  ["String.fromCharCode($n+97)", "($n+10).toString(36)"],
  ["String.fromCharCode(97+$n)", "($n+10).toString(36)"],
);

export default defineRule({
  name: "Buffer for character codes",
  safety: "tested",
  examples: [
    ["[...s].map(c=>c.charCodeAt())", "[...Buffer(s)].map(c=>c)", 's="Hi"'],
    ["String.fromCharCode(n)", 'Buffer([n])+""', "n=65"],
  ],
  *find(tree: Tree): Rewrites {
    yield* byCall(tree);
    for (const variable of tree.variables) {
      const codes = callsOn(tree, variable, "charCodeAt");
      const owner = tree.parent(variable.mentions[0] as AnyNode);
      const source = owner.type === "ForOfStatement" ? owner.right : methodCallOf(tree.parent(owner))?.receiver;
      if (codes.length === 0 || !source) continue;
      const [spread] = source.type === "ArrayExpression" ? source.elements : [];
      const text = spread?.type === "SpreadElement" ? spread.argument : source;
      const uses = codes.map(({ node }) => tree.replace(node, variable.name));
      for (const list of [tree.js`Buffer(${text})`, tree.js`[...Buffer(${text})]`])
        yield tree.merge([tree.replace(source, list), ...uses]);
    }
  },
});
