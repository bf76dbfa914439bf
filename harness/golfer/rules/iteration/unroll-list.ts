import { callOf, isNamed, methodCallOf, propertyName, stringOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** A method on a longer list is shorter than its items written out. */
const MOST_ITEMS = 5;

export default defineRule({
  name: "operators for a method on a short list",
  safety: "tested",
  examples: [
    ['[a,b].join(":")', 'a+":"+b', "a=1,b=2"],
    ['eval([a,b,c].join("*"))', "a*b*c", "a=2,b=3,c=4"],
    ["[a,b,c].filter(x=>x).length%2", "a^b^c", "a=b=1,c=0", "a=b=c=1"],
    ["[a,b].includes(c)", "c==a||c==b", "a=1,b=c=2", "a=b=1,c=2"],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const list of tree.all("ArrayExpression")) {
      const node = tree.parent(tree.parent(list));
      const { receiver, method, args: [first] = [] } = methodCallOf(node) ?? {};
      const { elements } = list;
      if (receiver !== list || !first || elements.length < 2 || elements.length > MOST_ITEMS) continue;
      if (elements.some((item) => !item || item.type === "SpreadElement")) continue;
      const joined = (operator: string): string => elements.map((item) => js`${item}`).join(` ${operator} `);
      const outer = tree.parent(node);
      if (method === "join") yield tree.replace(node, joined(js`+${first}+`));
      if (method === "join" && isNamed(callOf(outer)?.callee, "eval"))
        yield tree.replace(outer, joined(stringOf(first) ?? ""));
      if (method === "includes") yield tree.replace(node, elements.map((item) => js`${first}==${item}`).join("||"));
      if (method === "reduce" && first.type === "ArrowFunctionExpression" && first.body.type === "BinaryExpression")
        yield tree.replace(node, joined(first.body.operator));
      if (method !== "filter" || outer.type !== "MemberExpression" || propertyName(outer) !== "length") continue;
      yield tree.replace(outer, joined("+"));
      const parity = tree.parent(outer);
      if (parity.type === "BinaryExpression" && /(%2|&1)$/.test(tree.text(parity)))
        yield tree.replace(parity, joined("^"));
    }
  },
});
