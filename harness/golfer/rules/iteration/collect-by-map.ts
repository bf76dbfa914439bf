import type { AnyNode } from "acorn";
import { iterationsOf, replaceIteration } from "../../../syntax/iterations.ts";
import { definitionOf, isNamed, methodCallOf } from "../../../syntax/nodes.ts";
import { allExpressions, stepsOf } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import type { Variable } from "../../../syntax/variables.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

interface Collected {
  variable: Variable;
  item: AnyNode;
  isText: boolean;
}

function collectedBy(tree: Tree, node: AnyNode): Collected | undefined {
  const call = methodCallOf(node);
  const isText = node.type === "AssignmentExpression" && node.operator === "+=";
  const variable = tree.variableOf(
    isText ? node.left : /^(push|add)$/.test(call?.method ?? "") ? call?.receiver : undefined,
  );
  const item = isText ? node.right : call?.args[0];
  return variable && item && { variable, item, isText };
}

export default defineRule({
  name: "collect with map or filter",
  safety: "tested",
  examples: [
    ["r=[];for(x of l)r.push(x*2)", "r=l.map(x=>x*2)", "l=[1,2],r=0"],
    ["r=[];for(x of l)x>1&&r.push(x)", "r=l.filter(x=>x>1)", "l=[1,2,3],r=0"],
    ['r="";for(x of l)r+=x*2', 'r=l.map(x=>x*2).join("")', "l=[1,2],r=0"],
    ["r=new Set;for(x of l)r.add(x*2)", "r=new Set(l.map(x=>x*2))", "l=[1,2,1],r=0"],
    ["r=[1];for(x of l)r.push(x*2)", "r=[1,...l.map(x=>x*2)]", "l=[2,3],r=0"],
  ],
  *find(tree: Tree): Rewrites {
    for (const iteration of iterationsOf(tree)) {
      const { run, index, source, parameters, body, splices } = iteration;
      const steps = stepsOf(tree, body);
      const last = steps.at(-1)?.node;
      if (!last || !allExpressions(steps)) continue;
      const guard = last.type === "LogicalExpression" ? last : undefined;
      const collected = collectedBy(tree, guard?.right ?? last);
      const name = collected?.variable.name ?? "";
      const startIndex = run.steps.slice(0, index).findLastIndex(({ node }) => isNamed(definitionOf(node)?.id, name));
      const initial = definitionOf(run.steps[startIndex]?.node)?.value;
      if (!collected || !initial) continue;
      const item = tree.edited(collected.item, splices);
      const setup = steps.slice(0, -1).map(({ node }) => tree.edited(node, splices));
      const visit = (method: string, result: string): string =>
        `${source}.${method}((${parameters})=>(${[...setup, result]}))`;
      const test = guard && `${guard.operator === "&&" ? "" : "!"}${tree.edited(guard.left, splices)}`;
      const lists = !test
        ? [visit("map", item)]
        : [
            visit("filter", test),
            collected.isText ? visit("map", `${test}?${item}:""`) : visit("flatMap", `${test}?${item}:[]`),
          ];
      for (const list of lists) {
        const isEmpty = initial.end - initial.start === 2;
        const text = tree.js`${isEmpty ? "" : tree.js`${initial}+`}${list}.join("")`;
        const items = initial.type === "ArrayExpression" && !isEmpty ? tree.js`[${initial.elements},...${list}]` : list;
        const whole = collected.isText ? text : initial.type === "NewExpression" ? `new Set(${list})` : items;
        yield replaceIteration(iteration, `${name}=${whole}`, startIndex);
      }
    }
  },
});
