import type { AnyNode, Program } from "acorn";
import { declaredName, lastStatement } from "../syntax/function-answer.ts";
import { isFunction, isLoop, isNamed } from "../syntax/nodes.ts";
import { applySplices, overlaps, type Span, type Splice } from "../syntax/splice.ts";
import type { Tree } from "../syntax/tree.ts";
import { children } from "../syntax/walk.ts";

/** Text to put before and after a node. */
export type Wrapping = [before: string, after: string];

/** The names by which instrumented code calls back: a step, a size check, code for `eval`, and a probe. */
export const HOOK_NAMES = "__step,__size,__code,__probe";

export interface Hooks {
  step(): true;
  size(value: unknown): unknown;
  code(text: unknown): unknown;
  probe(id: number, value: unknown, ...more: unknown[]): unknown;
}

const STEP_BEFORE: Wrapping = ["(__step(),", ")"];
// A declaration leaves the value of `eval` alone.
const STEP_IN_BLOCK: Wrapping = ["{let __=__step();", "}"];
const SIZE_CHECK: Wrapping = [" __size((", "))"];
const CODE_CHECK: Wrapping = [" __code((", "))"];

function mayGrow(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "SpreadElement") return true;
  if (node.type === "AssignmentExpression") return node.operator === "+=";
  if (node.type === "TemplateLiteral") return node.expressions.length > 1 && parent.type !== "TaggedTemplateExpression";
  if (node.type !== "BinaryExpression" || node.operator !== "+" || parent.type === "BinaryExpression") return false;
  return node.right.type !== "Literal" || node.left.type === "BinaryExpression";
}

function guardFor(node: AnyNode, parent: AnyNode): Wrapping | undefined {
  if ("body" in parent && parent.body === node) {
    if (isFunction(parent)) return node.type === "BlockStatement" ? undefined : STEP_BEFORE;
    return isLoop(parent) ? STEP_IN_BLOCK : undefined;
  }
  if (parent.type === "CallExpression" && isNamed(parent.callee, "eval") && node === parent.arguments[0])
    return node.type === "SpreadElement" ? undefined : CODE_CHECK;
  return mayGrow(node, parent) ? SIZE_CHECK : undefined;
}

export type Probes = (node: AnyNode) => Wrapping | undefined;

/** Text to insert, on behalf of a span of the code. */
interface Insertion extends Splice {
  owner: Span;
}

/** The insertions that make every loop and call count a step, and every growing value check its size. */
function insertions(program: Program, isAnswer: boolean, probes?: Probes): Insertion[] {
  const found: Insertion[] = [];
  const insert = (owner: Span, at: number, text: string): unknown => found.push({ start: at, end: at, text, owner });
  const visit = (node: AnyNode, parent: AnyNode): void => {
    const guard = guardFor(node, parent);
    const probe = probes?.(node);
    const isBody = node.type === "BlockStatement" && isFunction(parent);
    const hasDirective = isBody && (node.body[0] as { directive?: string })?.directive !== undefined;
    if (guard) insert(node, node.start, guard[0]);
    if (probe) insert(node, node.start + Number(isBody), probe[0]);
    if (isBody && !probe && !hasDirective) insert(node, node.start + 1, "__step();");
    for (const child of children(node)) visit(child, node);
    if (probe) insert(node, node.end - Number(isBody), probe[1]);
    if (guard) insert(node, node.end, guard[1]);
  };
  const last = isAnswer ? lastStatement(program) : undefined;
  if (last?.type === "ExpressionStatement") insert(last, last.start, ";return ");
  for (const statement of program.body) visit(statement, program);
  if (isAnswer && last?.type !== "ExpressionStatement") insert(program, program.end, `\n;return ${declaredName(last)}`);
  return found;
}

/** With `isAnswer`, the result is the body of a function that returns what the code yields or declares. */
export function instrument(code: string, program: Program, isAnswer: boolean, probes?: Probes): string {
  return applySplices(code, insertions(program, isAnswer, probes));
}

const answerInsertions = (tree: Tree): Insertion[] => insertions(tree.root, true);
const programInsertions = (tree: Tree): Insertion[] => insertions(tree.root, false);
const NEEDS_GUARDS = /=>|for|while|function|eval|\.\.\./;

/** Edits and instruments code without parsing the result. Undefined if the new text could run away unwatched. */
export function instrumentEdited(tree: Tree, splices: Splice[], isAnswer: boolean): string | undefined {
  if (splices.some(({ text }) => NEEDS_GUARDS.test(text))) return undefined;
  const all: Splice[] = [];
  for (const insertion of tree.memo(isAnswer ? answerInsertions : programInsertions)) {
    const { owner } = insertion;
    const cut = splices.find(
      (splice) => overlaps(splice, owner) && (splice.start < owner.start || splice.end > owner.end),
    );
    if (cut && (cut.start > owner.start || cut.end < owner.end || cut.text.includes("+"))) return undefined;
    if (!cut && splices.some(({ start, end }) => start < insertion.start && insertion.start < end)) return undefined;
    if (!cut) all.push(insertion);
  }
  return applySplices(tree.code, [...all, ...splices]);
}
