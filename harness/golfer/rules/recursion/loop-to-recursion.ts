import type { AnyNode } from "acorn";
import { callsOn } from "../../../syntax/definitions.ts";
import { parameterName, plainArrows } from "../../../syntax/functions.ts";
import { freshFunctionName } from "../../../syntax/names.ts";
import { definitionOf, isLoop, isWithin, type NodeOf } from "../../../syntax/nodes.ts";
import { stepsOf } from "../../../syntax/runs.ts";
import type { Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { NotUnrollable, Unrolling } from "../../../syntax/unrolling.ts";
import type { Variable } from "../../../syntax/variables.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

type Arrow = NodeOf<"ArrowFunctionExpression">;
type ForLoop = NodeOf<"ForStatement" | "ForOfStatement">;

interface Parameter {
  variable: Variable;
  initial?: string | undefined;
}

/** `a=b=0` as `b=0,a=b`. */
function definitionsIn(tree: Tree, node: AnyNode): Parameter[] {
  const definition = definitionOf(node);
  const variable = tree.variableOf(definition?.id);
  if (!definition || !variable) throw new NotUnrollable();
  const inner = definitionOf(definition.value);
  if (!inner) return [{ variable, initial: tree.js`${definition.value}` }];
  return [...definitionsIn(tree, definition.value), { variable, initial: inner.id.name }];
}

function recursion(tree: Tree, arrow: Arrow, steps: AnyNode[], loop: ForLoop, folds: boolean): Splice {
  const { js } = tree;
  const index = steps.indexOf(loop);
  const given = arrow.params.map((parameter): Parameter => {
    const variable = tree.variableOf(parameterName(parameter));
    if (!variable) throw new NotUnrollable();
    return { variable, initial: parameter.type === "AssignmentPattern" ? js`${parameter.right}` : undefined };
  });
  const parameters = [...given, ...steps.slice(0, index).flatMap((step) => definitionsIn(tree, step))];
  const changes = ({ variable }: Parameter): boolean =>
    variable.writes.some((write) => isWithin(write, loop) && write.start > (steps[index - 1]?.end ?? 0)) ||
    variable.reads.some(
      (read) =>
        isWithin(read, loop) && tree.parent(read).type === "MemberExpression" && !tree.isOperand(tree.parent(read)),
    ) ||
    callsOn(tree, variable, "push").length > 0;
  const passed = parameters.slice(0, Math.max(given.length, parameters.findLastIndex(changes) + 1));
  const ownName = definitionOf(tree.parent(arrow))?.id.name;
  const name = ownName ?? freshFunctionName(tree);
  const again = (current: (variable: Variable) => string): string =>
    `${name}(${passed.map(({ variable }) => current(variable))})`;
  const unrolling = new Unrolling(tree, loop, steps.slice(index + 1), again, folds);
  const list = loop.type === "ForOfStatement" ? tree.variableOf(loop.right) : undefined;
  if (loop.type === "ForOfStatement" && !parameters.some(({ variable }) => variable === list))
    throw new NotUnrollable();
  const test = loop.type === "ForOfStatement" ? loop.left : loop.test;
  const heads = parameters.map(({ variable, initial }) => {
    const target = variable === list ? js`[${test},...${variable.name}]` : variable.name;
    return initial ? `${target}=${initial}` : target;
  });
  const body = test ? js`${test}?${unrolling.pass()}:${unrolling.exit()}` : unrolling.pass();
  return tree.replace(arrow, `${ownName ? "" : `${name}=`}(${heads})=>(${body})`);
}

export default defineRule({
  name: "recursion for a loop",
  safety: "tested",
  examples: [
    ["n=>{for(k=1;k*k<n;)k++;return k}", "f=(n,k=1)=>k*k<n?f(n,k+1):k", { calls: ["1", "10"] }],
    ["s=>{n=0;for(c of s)n+=c>4;return n}", "f=([c,...s],n=0)=>c?f(s,n+(c>4)):n", { calls: ['""', '"1859"'] }],
    ["n=>{for(d=2;d<n;d++)if(n%d<1)return 0;return 1}", "f=(n,d=2)=>d<n?n%d<1?0:f(n,d+1):1", { calls: ["7", "9"] }],
  ],
  *find(tree: Tree): Rewrites {
    for (const arrow of plainArrows(tree)) {
      if (arrow.body.type !== "BlockStatement") continue;
      const steps = stepsOf(tree, arrow.body).map(({ node }) => node);
      const loop = steps.find(isLoop);
      if (loop?.type !== "ForStatement" && loop?.type !== "ForOfStatement") continue;
      for (const folds of [true, false]) {
        try {
          yield recursion(tree, arrow, steps, loop, folds);
        } catch (error) {
          if (!(error instanceof NotUnrollable)) throw error;
        }
      }
    }
  },
});
