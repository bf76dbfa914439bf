import { isFunction, methodCallOf } from "../../../syntax/nodes.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

export default defineRule({
  name: "a counter for the index parameter",
  safety: "tested",
  examples: [["l.map((x,i)=>x*i)", "l.map(x=>x*i++,i=0)", "l=[4,5,6]"]],
  *find(tree: Tree): Rewrites {
    for (const call of tree.all("CallExpression")) {
      const [callback, ...rest] = call.arguments;
      if (!isFunction(callback) || callback.params.length !== 2) continue;
      const counter = tree.variableOf(callback.params[1]);
      const last = counter?.reads.at(-1);
      if (!counter || !last || !tree.isOperand(last)) continue;
      const { name } = counter;
      const head = tree.js`${call.callee}((${callback.params[0]})=>`;
      const body = tree.edited(callback.body, [tree.replace(last, `${name}++`)]);
      yield tree.replace(call, tree.js`${head}${body},${[...rest, `${name}=0`]})`);
      const receiver = methodCallOf(methodCallOf(call)?.receiver);
      if (receiver?.method !== "reverse") continue;
      // Counting down from the length saves the reversal.
      const forward = tree.js`${receiver.receiver}.${methodCallOf(call)?.method}((${callback.params[0]})=>(${name}--,${callback.body})`;
      const list = receiver.receiver.type === "ArrayExpression" ? receiver.receiver.elements[0] : receiver.receiver;
      yield tree.replace(
        call,
        tree.js`${forward},${[...rest, tree.js`${name}=${list?.type === "SpreadElement" ? list.argument : list}.length`]})`,
      );
    }
  },
});
