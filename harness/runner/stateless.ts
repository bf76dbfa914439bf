import type { AnyNode } from "acorn";
import { lastStatement } from "../syntax/function-answer.ts";
import { hasDynamicNames } from "../syntax/names.ts";
import { assignedVariable, definitionOf, operandsOf, stringOf } from "../syntax/nodes.ts";
import { tryParse } from "../syntax/parse.ts";
import { printProgram } from "../syntax/print.ts";
import { applySplices, type Splice } from "../syntax/splice.ts";
import { Tree } from "../syntax/tree.ts";

/** What the script of `statelessForm` yields. `forget` unsets the variables, and tells whether that is all there was to undo. */
export type StatelessAnswer = [answer: unknown, forget: () => boolean];

/** Each of these can see whether a variable is set without failing, or can keep state somewhere else. */
const ESCAPES = /\b(this|typeof|delete|try|RegExp|arguments|async|await)\b|proto|__/;
/** No global of Node or of the language has a name this short. */
const LONGEST_NAME = 2;
const LONGEST_CODE = 20_000;

function isConstant(node: AnyNode): boolean {
  const value = definitionOf(node)?.value;
  if (value) return isConstant(value);
  return (
    node.type === "ArrowFunctionExpression" || (node.type === "Literal" && !node.regex) || stringOf(node) !== undefined
  );
}

function checkedRead(tree: Tree, read: AnyNode & { name: string }): Splice[] {
  const parent = tree.parent(read);
  const check = `${read.name}===__unset&&__fail()`;
  if (assignedVariable(parent) !== read) return [tree.replace(read, `${check},${read.name}`)];
  return [
    { start: parent.start, end: parent.start, text: `(${check},` },
    { start: parent.end, end: parent.end, text: ")" },
  ];
}

/**
 * Deleting a function's globals before each call makes V8 throw its optimised code away. This form of the function
 * keeps them as variables that fail when read unset. A call that gets through it has read nothing from an earlier one,
 * so it stands for a first call and for every later one. Nothing if the code might tell the difference.
 */
export function statelessForm(script: string): string | undefined {
  const program = script.length > LONGEST_CODE || ESCAPES.test(script) ? undefined : tryParse(script);
  if (!program) return undefined;
  const tree = new Tree(printProgram(program));
  const statements = tree.root.body;
  const globals = tree.variables.filter(({ kind }) => kind === "global");
  const onlyDefines = statements.every(
    (one) => one.type === "ExpressionStatement" && operandsOf(one.expression).every(isConstant),
  );
  const last = lastStatement(tree.root);
  if (!last || !onlyDefines || hasDynamicNames(tree) || globals.some(({ name }) => name.length > LONGEST_NAME))
    return undefined;
  const reads = globals.flatMap((variable) => variable.reads.flatMap((read) => checkedRead(tree, read)));
  const body = applySplices(tree.code, [{ start: last.start, end: last.start, text: "return " }, ...reads]);
  const names = globals.map(({ name }) => name);
  return `(() => {
    var __unset = {}, __fail = () => __undefined, __keys = Reflect.ownKeys;
    var ${[...names, "__"].map((name) => `${name} = __unset`)};
    const __answer = (() => {${body}})(), __defined = [${names}];
    const __isBare = (value) => typeof value !== "function" || __keys(value).length === 2;
    return [__answer, () => {
      let __isClean = __isBare(__answer);
      ${names.map((name, index) => `if (__defined[${index}] === __unset) ${name} = __unset; else __isClean &&= ${name} === __defined[${index}] && __isBare(${name});`).join("\n")}
      return __isClean;
    }];
  })()`;
}
