import type { AnyNode } from "acorn";
import { useOf } from "./effects.ts";
import { definitionOf, type MethodCall, methodCallOf } from "./nodes.ts";
import { removal } from "./runs.ts";
import type { Splice } from "./splice.ts";
import type { Tree } from "./tree.ts";
import type { Variable } from "./variables.ts";

/** Takes a definition out, leaving its value where that is used. */
export function dropDefinition(tree: Tree, node: AnyNode): Splice {
  const isStep = node.type === "VariableDeclarator" || useOf(tree, node) === "nothing";
  return isStep ? removal(tree, node) : tree.replace(node, definitionOf(node)?.value);
}

/** A plain start value, such as `t=0` or `seen={}`, as a step, an ignored argument or a last parameter. */
export interface BlankStart {
  variable: Variable;
  node: AnyNode;
  value: AnyNode;
  removal: Splice;
}

function findBlankStarts(tree: Tree): BlankStart[] {
  return tree.all("AssignmentExpression", "AssignmentPattern").flatMap((node) => {
    const [variable, value, parent] = [tree.variableOf(node.left), node.right, tree.parent(node)];
    if (!variable || !/^=(-?\d+|-?1\/0|![01]|""|\[\]|\{\})$/.test(tree.code.slice(node.left.end, node.end))) return [];
    const list: AnyNode[] =
      "params" in parent ? parent.params : parent.type === "CallExpression" ? parent.arguments : [];
    const isLastOfList = list.length > 1 && list.at(-1) === node;
    if (!isLastOfList && node.type === "AssignmentPattern") return [];
    const removal = isLastOfList ? { start: node.start - 1, end: node.end, text: "" } : dropDefinition(tree, node);
    return [{ variable, node, value, removal }];
  });
}

export function blankStarts(tree: Tree): BlankStart[] {
  return tree.memo(findBlankStarts);
}

/** A variable that gets its value in one place. */
export interface SoleDefinition {
  variable: Variable;
  node: AnyNode;
  value: AnyNode;
}

function findSoleDefinitions(tree: Tree): SoleDefinition[] {
  return tree.variables.flatMap((variable) => {
    const [write] = variable.writes;
    if (!write || variable.writes.length > 1 || variable.kind === "parameter") return [];
    const node = tree.parent(write);
    const value = definitionOf(node)?.value;
    return value ? [{ variable, node, value }] : [];
  });
}

export function soleDefinitions(tree: Tree): SoleDefinition[] {
  return tree.memo(findSoleDefinitions);
}

/** The calls of one method on a variable. */
export function callsOn(tree: Tree, variable: Variable, method: string): (MethodCall & { node: AnyNode })[] {
  return variable.reads.flatMap((read) => {
    const node = tree.parent(tree.parent(read));
    const call = methodCallOf(node);
    return call?.receiver === read && call.method === method ? [{ ...call, node }] : [];
  });
}
