import type { AnyNode } from "acorn";
import { methodCallOf, stringOf } from "../../../syntax/nodes.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "spread",
  safety: "tested",
  examples: [
    ['s.split("")', "[...s]", 's="abc"'],
    ["a.concat([x],b)", "[...a,x,...b]", "a=[1],x=2,b=[3,4]"],
    ["[...[a,b],c]", "[a,b,c]", "a=1,b=2,c=3"],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("CallExpression", "TaggedTemplateExpression")) {
      const call = methodCallOf(node);
      const spread = (part: AnyNode): Piece => (part.type === "ArrayExpression" ? part.elements : tree.js`...${part}`);
      if (!call) continue;
      const { method, receiver, args } = call;
      if ((method === "split" && stringOf(args[0]) === "") || (method === "slice" && args.length === 0))
        yield tree.replace(node, tree.js`[...${receiver}]`);
      if (method === "concat") {
        yield tree.replace(node, tree.js`[${[receiver, ...args].map(spread)}]`);
        yield tree.replace(node, tree.js`[${[spread(receiver), ...args]}]`);
      }
      if (receiver.type !== "Identifier") continue;
      if (method === "unshift") yield tree.replace(node, tree.js`${receiver}=[${args},...${receiver}]`);
      if (method === "push") yield tree.replace(node, tree.js`${receiver}=[...${receiver},${args}]`);
    }
    for (const node of tree.all("SpreadElement")) {
      if (node.argument.type === "ArrayExpression") yield tree.replace(node, node.argument.elements);
    }
  },
});
