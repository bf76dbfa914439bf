import type { AnyNode, ForStatement, IfStatement, Program, VariableDeclaration, WhileStatement } from "acorn";
import { LEVEL } from "./precedence.ts";
// biome-ignore lint/suspicious/noImportCycles: statements and expressions hold each other
import { glue, printClass, printExpression, printFunction, printInitialiser } from "./print-expression.ts";

/** A statement without its semicolon. */
interface Printed {
  text: string;
  needsSemicolon: boolean;
  /** It ends in an `if` that would take a following `else`. */
  takesElse: boolean;
}

const open = (text: string): Printed => ({ text, needsSemicolon: true, takesElse: false });
const closed = (text: string): Printed => ({ text, needsSemicolon: false, takesElse: false });
const ended = ({ text, needsSemicolon }: Printed): string => (needsSemicolon ? `${text};` : text);
const headed = (head: string, body: Printed): Printed => ({ ...body, text: glue(head, body.text) });

export function isLexical(node: AnyNode): boolean {
  if (node.type === "VariableDeclaration") return node.kind !== "var";
  return node.type === "FunctionDeclaration" || node.type === "ClassDeclaration";
}

function withoutNeedlessBlocks(statements: readonly AnyNode[], found: AnyNode[] = []): AnyNode[] {
  for (const node of statements) {
    if (node.type === "BlockStatement" && !node.body.some(isLexical)) withoutNeedlessBlocks(node.body, found);
    else if (node.type !== "EmptyStatement") found.push(node);
  }
  return found;
}

function declarators({ declarations }: VariableDeclaration, print: typeof printExpression): string {
  return declarations
    .map(({ id, init }) => printExpression(id) + (init ? `=${print(init, LEVEL.assignment)}` : ""))
    .join(",");
}

function loopHead(node: AnyNode): string {
  if (node.type === "VariableDeclaration") return glue(node.kind, declarators(node, printInitialiser));
  return printInitialiser(node);
}

function loop(node: ForStatement | WhileStatement, before: AnyNode[]): Printed {
  const { init, update } = node.type === "ForStatement" ? node : { init: null, update: null };
  const first = (init ? [...before, init] : before).map(loopHead).join(",");
  const [test, last] = [node.test, update].map((part) => (part ? printExpression(part) : ""));
  return headed(`for(${first};${test};${last})`, body(node.body));
}

function expressionStatement(expressions: AnyNode[]): Printed {
  const text = expressions.map((node) => printExpression(node)).join(",");
  const readsAsOther = /^(\{|(function|class|async function)(?![\w$])|let\[|"use strict"$)/.test(text);
  return open(readsAsOther ? `(${text})` : text);
}

/** Neighbouring expressions become one statement, or the initialiser of the loop after them. */
function statementList(statements: readonly AnyNode[]): Printed[] {
  const printed: Printed[] = [];
  let pending: AnyNode[] = [];
  let previous: AnyNode | undefined;
  for (const node of withoutNeedlessBlocks(statements)) {
    if (node.type === "ExpressionStatement" && node.directive !== "use strict") {
      pending.push(node.expression);
    } else if (
      node.type === "WhileStatement" ||
      (node.type === "ForStatement" && node.init?.type !== "VariableDeclaration")
    ) {
      printed.push(loop(node, pending));
      pending = [];
    } else if (node.type === "VariableDeclaration" && previous?.type === node.type && previous.kind === node.kind) {
      (printed.at(-1) as Printed).text += `,${declarators(node, printExpression)}`;
    } else {
      if (pending.length > 0) printed.push(expressionStatement(pending));
      printed.push(statement(node));
      pending = [];
    }
    previous = node;
  }
  if (pending.length > 0) printed.push(expressionStatement(pending));
  return printed;
}

/** The last semicolon can go, unless it is the whole body of a loop or a branch. */
function joined(printed: Printed[]): string {
  return printed.map((one, index) => (index < printed.length - 1 ? ended(one) : one.text)).join("");
}

export function printBlock(node: AnyNode): string {
  return `{${joined(statementList((node as Program).body))}}`;
}

function body(node: AnyNode): Printed {
  const printed = statementList([node]);
  if (printed.length === 0) return closed(";");
  return printed.length === 1 && !isLexical(node) ? (printed[0] as Printed) : closed(`{${joined(printed)}}`);
}

function branch({ test, consequent, alternate }: IfStatement): Printed {
  const head = `if(${printExpression(test)})`;
  const [then, otherwise] = [body(consequent), alternate && body(alternate)];
  if (!otherwise || otherwise.text === ";") return { ...headed(head, then), takesElse: true };
  return headed(`${head}${then.takesElse ? `{${then.text}}` : ended(then)}else`, otherwise);
}

function statement(node: AnyNode): Printed {
  switch (node.type) {
    case "ExpressionStatement":
      return open('"use strict"');
    case "BlockStatement":
      return closed(printBlock(node));
    case "VariableDeclaration":
      return open(glue(node.kind, declarators(node, printExpression)));
    case "ReturnStatement":
      return open(glue("return", node.argument ? printExpression(node.argument) : ""));
    case "ThrowStatement":
      return open(glue("throw", printExpression(node.argument)));
    case "IfStatement":
      return branch(node);
    case "ForStatement":
      return loop(node, []);
    case "ForInStatement":
      return headed(`for(${glue(glue(loopHead(node.left), "in"), printExpression(node.right))})`, body(node.body));
    case "ForOfStatement": {
      const head = glue(glue(loopHead(node.left), "of"), printExpression(node.right, LEVEL.assignment));
      return headed(`for${node.await ? " await" : ""}(${head})`, body(node.body));
    }
    case "DoWhileStatement":
      return open(`${glue("do", ended(body(node.body)))}while(${printExpression(node.test)})`);
    case "WithStatement":
      return headed(`with(${printExpression(node.object)})`, body(node.body));
    case "LabeledStatement":
      return headed(`${node.label.name}:`, body(node.body));
    case "BreakStatement":
    case "ContinueStatement":
      return open(glue(node.type === "BreakStatement" ? "break" : "continue", node.label?.name ?? ""));
    case "SwitchStatement": {
      const cases = node.cases.flatMap(({ test, consequent }) => [
        closed(`${test ? glue("case", printExpression(test)) : "default"}:`),
        ...statementList(consequent),
      ]);
      return closed(`switch(${printExpression(node.discriminant)}){${joined(cases)}}`);
    }
    case "TryStatement": {
      const { block, handler, finalizer } = node;
      const parameter = handler?.param ? `(${printExpression(handler.param)})` : "";
      const caught = handler ? `catch${parameter}${printBlock(handler.body)}` : "";
      return closed(`try${printBlock(block)}${caught}${finalizer ? `finally${printBlock(finalizer)}` : ""}`);
    }
    case "FunctionDeclaration":
      return closed(printFunction(node));
    case "ClassDeclaration":
      return closed(printClass(node));
    case "DebuggerStatement":
      return open("debugger");
    default:
      throw new Error(`cannot print a ${node.type}`);
  }
}

/** The tightest legal spelling of a program. It changes no behaviour. */
export function printProgram(program: Program): string {
  return joined(statementList(program.body));
}
