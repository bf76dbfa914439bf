import type {
  AnyNode,
  BinaryExpression,
  Class,
  Function as FunctionNode,
  Literal,
  LogicalExpression,
  MemberExpression,
  MethodDefinition,
  Property,
  PropertyDefinition,
  TemplateLiteral,
} from "acorn";
import { LEVEL, levelOf, operatorLevel } from "./precedence.ts";
// biome-ignore lint/suspicious/noImportCycles: statements and expressions hold each other
import { printBlock } from "./print.ts";
import { isIdentifierName, spellNumber, spellString, spellTemplateText } from "./spelling.ts";
import { descendants } from "./walk.ts";

function isWordCharacter(code: number): boolean {
  const letter = code | 32;
  return (letter >= 97 && letter <= 122) || (code >= 48 && code <= 57) || code === 36 || code === 95 || code > 127;
}

/** Joins two pieces of code, with a space only where two words would run together. */
export function glue(left: string, right: string): string {
  const touches = isWordCharacter(right.charCodeAt(0)) && isWordCharacter(left.charCodeAt(left.length - 1));
  return touches ? `${left} ${right}` : left + right;
}

/** An operator and its right operand, kept from forming `++`, `--`, `//` or `<!--`. */
function operate(operator: string, operand: string): string {
  const merges =
    ((operator === "+" || operator === "-" || operator === "/") && operand[0] === operator) ||
    (operator === "<" && operand.startsWith("!--"));
  return merges ? `${operator} ${operand}` : glue(operator, operand);
}

const item = (node: AnyNode): string => printExpression(node, LEVEL.assignment);

function list(nodes: readonly (AnyNode | null)[]): string {
  let text = "";
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    text += (index > 0 ? "," : "") + (node ? item(node) : "");
  }
  return nodes.at(-1) === null ? `${text},` : text;
}

function literal({ value, regex, bigint }: Literal): string {
  if (regex) return `/${regex.pattern}/${regex.flags}`;
  if (bigint !== undefined) return `${value}n`;
  if (typeof value === "string") return spellString(value);
  return typeof value === "number" ? spellNumber(value) : String(value);
}

/** A tag can read the raw text, so that stays exactly as written. */
function template({ quasis, expressions }: TemplateLiteral, isTagged: boolean): string {
  if (!isTagged && expressions.length === 0) return spellString(quasis[0]?.value.cooked ?? "");
  const pieces = quasis.map(({ value }, index) => {
    const expression = expressions[index];
    const text = isTagged ? value.raw : spellTemplateText(value.cooked ?? "");
    return expression ? `${text}\${${printExpression(expression)}}` : text;
  });
  return `\`${pieces.join("")}\``;
}

function binary({ operator, left, right }: BinaryExpression | LogicalExpression): string {
  const level = operatorLevel(operator);
  const side = (node: AnyNode, least: number): string => {
    const mixesNullish = operator === "??" && node.type === "LogicalExpression" && node.operator !== "??";
    return printExpression(node, mixesNullish ? LEVEL.call : least);
  };
  const isAssociative = right.type === "LogicalExpression" && right.operator === operator;
  const leftText = side(left, operator === "**" ? LEVEL.update : level);
  const rest = operate(operator, side(right, operator === "**" || isAssociative ? level : level + 1));
  // A word after a regular expression would read as its flags.
  return operator[0] === "i" && leftText.endsWith("/") ? `${leftText} ${rest}` : glue(leftText, rest);
}

function member({ object, property, computed, optional }: MemberExpression): string {
  const base = printExpression(object, LEVEL.call);
  const key = printExpression(property);
  const isName = computed && property.type === "Literal" && key[0] === '"' && isIdentifierName(key.slice(1, -1));
  if (computed && !isName) return `${base}${optional ? "?." : ""}[${key}]`;
  const dot = optional ? "?." : object.type === "Literal" && /^\d+$/.test(base) ? ".." : ".";
  return base + dot + (isName ? key.slice(1, -1) : key);
}

function keyOf({ key, computed }: Property | MethodDefinition | PropertyDefinition): string {
  if (computed) return `[${item(key)}]`;
  if (key.type !== "Literal" || typeof key.value !== "string") return item(key);
  return isIdentifierName(key.value) || /^(0|[1-9]\d{0,8})$/.test(key.value)
    ? key.value
    : spellString(key.value, false);
}

function signatureAndBody(node: FunctionNode): string {
  return `(${list(node.params)})${printBlock(node.body)}`;
}

function method(node: Property | MethodDefinition): string {
  const value = node.value as FunctionNode;
  const prefix = node.kind === "get" || node.kind === "set" ? node.kind : value.async ? "async" : "";
  return glue(prefix + (value.generator ? "*" : ""), keyOf(node)) + signatureAndBody(value);
}

function property(node: Property): string {
  if (node.method || node.kind !== "init") return method(node);
  const [key, value] = [keyOf(node), item(node.value)];
  const held = node.value as AnyNode;
  const target = held.type === "AssignmentPattern" ? held.left : held;
  const mayShorten = target.type === "Identifier" && target.name === key && (key !== "__proto__" || node.shorthand);
  return mayShorten ? value : `${key}:${value}`;
}

export function printFunction(node: FunctionNode): string {
  const keyword = `${node.async ? "async " : ""}function${node.generator ? "*" : ""}`;
  return glue(keyword, node.id?.name ?? "") + signatureAndBody(node);
}

function arrow({ params, body, async }: FunctionNode): string {
  const head = params.length === 1 && params[0]?.type === "Identifier" ? params[0].name : `(${list(params)})`;
  const text = body.type === "BlockStatement" ? printBlock(body) : item(body);
  const looksLikeBlock = body.type !== "BlockStatement" && text[0] === "{";
  return `${async ? glue("async", head) : head}=>${looksLikeBlock ? `(${text})` : text}`;
}

export function printClass({ id, superClass, body }: Class): string {
  const members = body.body.map((node) => {
    if (node.type === "StaticBlock") return `static${printBlock(node)}`;
    const text = node.type === "MethodDefinition" ? method(node) : keyOf(node);
    const rest = node.type === "MethodDefinition" ? "" : node.value ? `=${item(node.value)};` : ";";
    return glue(node.static ? "static" : "", text) + rest;
  });
  const heritage = superClass ? glue(" extends", printExpression(superClass, LEVEL.call)) : "";
  return `${glue("class", id?.name ?? "")}${heritage}{${members.join("").replace(/;$/, "")}}`;
}

/** In `new a.b().c`, the first call would be taken as the arguments of `new`. */
function startsWithCall(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return startsWithCall(node.object);
  if (node.type === "TaggedTemplateExpression") return startsWithCall(node.tag);
  return node.type === "CallExpression" || node.type === "ImportExpression";
}

function sequence(nodes: readonly AnyNode[]): string {
  return nodes.map((node) => printExpression(node)).join(",");
}

function bare(node: AnyNode): string {
  switch (node.type) {
    case "Identifier":
      return node.name;
    case "Literal":
      return literal(node);
    case "BinaryExpression":
    case "LogicalExpression":
      return binary(node);
    case "AssignmentExpression":
      return item(node.left) + node.operator + item(node.right);
    case "MemberExpression":
      return member(node);
    case "CallExpression":
      return `${printExpression(node.callee, LEVEL.call)}${node.optional ? "?." : ""}(${list(node.arguments)})`;
    case "ConditionalExpression":
      return `${printExpression(node.test, LEVEL.conditional + 1)}?${item(node.consequent)}:${item(node.alternate)}`;
    case "SequenceExpression":
      return sequence(node.expressions);
    case "UnaryExpression":
      return operate(node.operator, printExpression(node.argument, LEVEL.unary));
    case "UpdateExpression":
      return node.prefix ? node.operator + item(node.argument) : item(node.argument) + node.operator;
    case "ArrowFunctionExpression":
      return arrow(node);
    case "ArrayExpression":
    case "ArrayPattern":
      return `[${list(node.elements)}]`;
    case "ObjectExpression":
    case "ObjectPattern":
      return `{${list(node.properties)}}`;
    case "Property":
      return property(node as Property);
    case "AssignmentPattern":
      return `${item(node.left)}=${item(node.right)}`;
    case "SpreadElement":
    case "RestElement":
      return `...${item(node.argument)}`;
    case "TemplateLiteral":
      return template(node, false);
    case "TaggedTemplateExpression":
      return printExpression(node.tag, LEVEL.call) + template(node.quasi, true);
    case "NewExpression": {
      const callee = printExpression(node.callee, startsWithCall(node.callee) ? LEVEL.call + 1 : LEVEL.call);
      return glue("new", callee) + (node.arguments.length > 0 ? `(${list(node.arguments)})` : "");
    }
    case "ChainExpression":
      return bare(node.expression);
    case "FunctionExpression":
      return printFunction(node);
    case "ClassExpression":
      return printClass(node);
    case "AwaitExpression":
      return glue("await", printExpression(node.argument, LEVEL.unary));
    case "YieldExpression":
      return glue(node.delegate ? "yield*" : "yield", node.argument ? item(node.argument) : "");
    case "ImportExpression":
      return `import(${list(node.options ? [node.source, node.options] : [node.source])})`;
    case "MetaProperty":
      return `${node.meta.name}.${node.property.name}`;
    case "PrivateIdentifier":
      return `#${node.name}`;
    case "ThisExpression":
      return "this";
    case "Super":
      return "super";
    default:
      throw new Error(`cannot print a ${node.type}`);
  }
}

/** The tightest spelling of an expression, in parentheses if it binds less tightly than `least`. */
export function printExpression(node: AnyNode, least: number = LEVEL.sequence): string {
  return levelOf(node) < least ? `(${bare(node)})` : bare(node);
}

/** An expression for the first slot of a `for`, where a bare `in` would start another kind of loop. */
export function printInitialiser(node: AnyNode, least: number = LEVEL.sequence): string {
  const text = printExpression(node, least);
  const hasIn =
    /\bin\b/.test(text) && descendants(node).some((part) => part.type === "BinaryExpression" && part.operator === "in");
  return hasIn ? `(${text})` : text;
}
