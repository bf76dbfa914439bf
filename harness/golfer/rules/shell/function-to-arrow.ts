import { type AnyFunction, isFunction, isWithin } from "../../../syntax/nodes.ts";
import { replaceRun, runsOf, spliceRun } from "../../../syntax/runs.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

function mayBecomeArrow(tree: Tree, node: AnyFunction): boolean {
  const constructs = tree.all("NewExpression").some(({ callee }) => tree.variableOf(callee)?.kind !== "host");
  const isSpecial = node.generator || node.async || /\b(this|arguments|target)\b/.test(tree.text(node));
  return !constructs && !isSpecial && !/\b(prototype|instanceof|extends|eval)\b/.test(tree.code);
}

export default defineRule({
  name: "arrow function",
  safety: "safe",
  examples: [
    ["function f(n){return n*3}", "f=n=>{return n*3}", { calls: ["2"] }],
    ["g(function(n){h(n)})", "g(n=>{h(n)})", "g=f=>f(1)"],
    ["g(h());function h(){return 1}g(2)", "var h=()=>{return 1};g(h());g(2)", ""],
  ],
  *find(tree: Tree): Rewrites {
    const { js } = tree;
    for (const node of tree.all("FunctionExpression")) {
      const callsItself = (tree.variableOf(node.id)?.reads.length ?? 0) > 0;
      if (tree.isOperand(node) && !callsItself && mayBecomeArrow(tree, node))
        yield tree.replace(node, js`(${node.params})=>${node.body}`);
    }
    for (const run of runsOf(tree)) {
      if (run.node !== tree.root && !isFunction(tree.parent(run.node))) continue;
      for (const [index, { node }] of run.steps.entries()) {
        if (node.type !== "FunctionDeclaration" || !mayBecomeArrow(tree, node)) continue;
        const variable = tree.variableOf(node.id);
        if (!variable || variable.mentions.length > variable.reads.length + 1 || tree.code.includes("use strict"))
          continue;
        const assignment = js`${node.id}=(${node.params})=>${node.body}`;
        const isLast = node === tree.root.body.at(-1);
        // A declaration works from the top of its scope; a program's last one is also its value.
        if (!isLast) yield replaceRun(run, [`var ${assignment}`, ...run.steps.toSpliced(index, 1)]);
        else if (variable.reads.every((read) => isWithin(read, node))) yield spliceRun(run, index, 1, assignment);
      }
    }
  },
});
