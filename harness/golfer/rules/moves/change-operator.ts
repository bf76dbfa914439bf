import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

const ARITHMETIC = ["+", "-", "*", "/", "%", "|", "&", "^"];

const ALTERNATIVES: Record<string, string[]> = {
  "==": ["<", ">", "&"],
  "!=": ["<", ">", "-", "^"],
  "<=": ["<", "-"],
  ">=": [">", "-"],
  "<": ["-", "^", ">"],
  ">": ["-", "^", "<"],
  "&&": ["&", "*", "||", "<", ">", "|"],
  "||": ["|", "+", "&&", "^"],
  "??": ["||", "|"],
  "**": ["*", "<<"],
  "<<": ["*"],
  ">>": ["/", ">"],
  ">>>": [">>"],
  "+": ["-", "|", "^", "*"],
  "-": ["+", "^", "%", ">"],
  "*": ["&", "+", "&&"],
  "/": [">>", "*"],
  "%": ["&", "-", "^"],
  "|": ["+", "^", "&", "||"],
  "&": ["*", "%", "|", ">", "&&"],
  "^": ["-", "+", "|"],
};

export default defineRule({
  name: "change an operator",
  safety: "blind",
  examples: [
    ["a<=b", "a<b", "a=1,b=2", "a=2,b=1"],
    ["a+=b", "a+b", "let a=1,b=2"],
    ["i++;i", "++i;i", "i=1"],
    ["!a?1:2", "~a?1:2", "a=0", "a=-1"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const node of tree.all("BinaryExpression", "LogicalExpression")) {
      const stores = node.left.type === "Identifier" && ARITHMETIC.includes(node.operator) ? [`${node.operator}=`] : [];
      for (const operator of [...(ALTERNATIVES[node.operator] ?? []), ...stores])
        yield tree.replace(node, js`${node.left}${operator}${node.right}`);
    }
    for (const node of tree.all("AssignmentExpression")) {
      const plain = node.operator.slice(0, -1);
      const others = plain ? ["=", plain, ...(ALTERNATIVES[plain] ?? []).map((other) => `${other}=`)] : [];
      for (const operator of others) yield tree.replace(node, js`${node.left}${operator}${node.right}`);
    }
    for (const node of tree.all("UpdateExpression")) {
      const { argument, operator, prefix } = node;
      const opposite = operator === "++" ? "--" : "++";
      yield tree.replace(node, prefix ? js`${argument}${operator}` : js`${operator}${argument}`);
      yield tree.replace(node, prefix ? js`${opposite}${argument}` : js`${argument}${opposite}`);
      yield tree.replace(node, argument);
    }
    for (const node of tree.all("UnaryExpression")) {
      for (const operator of "!~-+".replace(node.operator, ""))
        yield tree.replace(node, js`${operator}${node.argument}`);
    }
  },
});
