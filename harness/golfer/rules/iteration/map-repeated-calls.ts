import { callOf, chainOf, stringOf } from "../../../syntax/nodes.ts";
import { spellString } from "../../../syntax/spelling.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "map for repeated calls",
  safety: "tested",
  examples: [
    ['g(a)+":"+g(b)+":"+g(c)', '[a,b,c].map(g).join(":")', "a=1,b=2,c=3,g=x=>x*2"],
    ["[g(a),g(b),g(c)]", "[a,b,c].map(g)", "a=1,b=2,c=3,g=x=>x*2"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("BinaryExpression", "ArrayExpression", "TemplateLiteral")) {
      const parts =
        node.type === "BinaryExpression"
          ? chainOf(node, "+")
          : node.type === "ArrayExpression"
            ? node.elements
            : node.expressions;
      const calls = parts.filter((part) => stringOf(part) === undefined).map(callOf);
      const [first] = calls;
      if (
        !first ||
        calls.length < 2 ||
        !calls.every((call) => call?.args.length === 1 && tree.text(call.callee) === tree.text(first.callee))
      )
        continue;
      const separator = node.type === "TemplateLiteral" ? node.quasis[1]?.value.cooked : stringOf(parts[1]);
      const join = node.type === "ArrayExpression" ? "" : `.join(${spellString(separator ?? "")})`;
      if (tree.isOperand(node))
        yield tree.replace(node, tree.js`[${calls.map((call) => call?.args[0])}].map(${first.callee})${join}`);
    }
  },
});
