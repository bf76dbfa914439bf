import { chainOf, methodCallOf, numberOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";
import { equalityOf } from "./chain-to-lookup.ts";

/** Bitwise operators work on this many bits. */
const MASK_BITS = 32;

export default defineRule({
  name: "a bit mask or a pattern for a small set",
  safety: "tested",
  examples: [
    ["n==1||n==4||n==6?g():h()", "82>>n&1?g():h()", "n=1", "n=4", "n=5", "n=6"],
    ['c=="a"||c=="e"||c=="i"', '["a","e","i"].includes(c)', 'c="e"', 'c="x"'],
  ],
  *find(tree: Tree): Rewrites {
    for (const node of tree.all("LogicalExpression", "BinaryExpression", "CallExpression")) {
      const call = methodCallOf(node);
      const listed =
        call?.method === "includes" && call.receiver.type === "ArrayExpression" ? call.receiver.elements : [];
      const tests = "operator" in node && node.operator[0] === "|" ? chainOf(node, node.operator).map(equalityOf) : [];
      const subject = call ? call.args[0] : tests[0]?.subject;
      const keys = call ? listed.map(numberOf) : tests.map((test) => test?.key);
      if (!subject || keys.length < 2 || keys.includes(undefined)) continue;
      if (keys.every((key): key is number => Number.isInteger(key) && Number(key) >= 0 && Number(key) < MASK_BITS))
        yield tree.replace(node, tree.js`${keys.reduce((mask, key) => mask | (1 << key), 0)}>>${subject}&1`);
      if (!call) yield tree.replace(node, tree.js`${JSON.stringify(keys)}.includes(${subject})`);
    }
  },
});
