import type { AnyNode } from "acorn";
import { freshName } from "../../../syntax/names.ts";
import { callOf, isFunction, methodCallOf } from "../../../syntax/nodes.ts";
import type { Piece, Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

/** Each row saves only its brackets, and fewer do not pay for the lookup. */
const FEWEST_ROWS = 3;

function rowsOf(node: AnyNode): (AnyNode | null)[][] | undefined {
  if (node.type !== "ArrayExpression" || node.elements.length < FEWEST_ROWS) return undefined;
  const rows = node.elements.map((row) =>
    row?.type === "ArrayExpression" && row.elements.length === 2 ? row.elements : undefined,
  );
  return rows.every((row) => row !== undefined) ? rows : undefined;
}

export default defineRule({
  name: "an object or two lists for a table of pairs",
  safety: "tested",
  examples: [
    ['for([v,k]of[[5,"V"],[4,"IV"],[1,"I"]])g(v,k)', "for(k in a={V:5,IV:4,I:1})v=a[k],g(v,k)", ""],
    ['[[5,"V"],[4,"IV"],[1,"I"]].map(([v,k])=>g(v,k))', '[5,4,1].map((v,a)=>(k=["V","IV","I"][a],g(v,k)))', ""],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const table of tree.all("ArrayExpression")) {
      const rows = rowsOf(table);
      if (!rows) continue;
      const parent = tree.parent(table);
      const call = tree.parent(parent);
      const [callback, ...extras] = callOf(call)?.args ?? [];
      const loop = parent.type === "ForOfStatement" ? parent : undefined;
      const pattern = loop?.left ?? (isFunction(callback) ? callback.params[0] : undefined);
      if (pattern?.type !== "ArrayPattern") continue;
      const name = freshName(tree);
      for (const [lead, other] of [
        [0, 1],
        [1, 0],
      ] as const) {
        const [key, value] = [pattern.elements[lead], pattern.elements[other]];
        const column = (index: number): Piece => rows.map((row) => row[index]);
        if (loop) {
          const entries = rows.map((row) => js`${row[lead] && tree.text(row[lead])}:${row[other]}`);
          yield tree.replace(loop, js`for(${key} in ${name}={${entries}}){${value}=${name}[${key}];${loop.body}}`);
        } else if (isFunction(callback)) {
          const lookup = js`${value}=[${column(other)}][${name}]`;
          const body =
            callback.body.type === "BlockStatement"
              ? js`{${lookup};${callback.body}}`
              : js`(${lookup},${callback.body})`;
          yield tree.replace(
            call,
            js`[${column(lead)}].${methodCallOf(call)?.method}(${[js`(${key},${name})=>${body}`, ...extras]})`,
          );
        }
      }
    }
  },
});
