import type { AnyNode } from "acorn";
import { likelyUseOf } from "../syntax/effects.ts";
import {
  definitionOf,
  hasJump,
  isComparison,
  isFunction,
  isLoop,
  isNamed,
  isStatement,
  methodCallOf,
  stringOf,
} from "../syntax/nodes.ts";
import { tryParse } from "../syntax/parse.ts";
import { isLexical } from "../syntax/print.ts";
import { applySplices, type Splice } from "../syntax/splice.ts";
import { Tree } from "../syntax/tree.ts";
import { children } from "../syntax/walk.ts";
import { evaluatedText, type Word, wordsOfPattern } from "./constants.ts";

/**
 * What is watched at a place in the code. A `branch`, or the `rest` of a block, is reached or not, and a `condition` is true or false. A
 * `difference` is two values that may meet, and a `number` one that may be large, negative or no whole.
 */
export type SiteKind =
  | "branch"
  | "rest"
  | "word"
  | "comparison"
  | "condition"
  | "difference"
  | "remainder"
  | "bitwise"
  | "number"
  | "index"
  | "recursion";

export interface Site {
  kind: SiteKind;
  tree: Tree;
  node: AnyNode;
  /** For a branch, what decides whether it is reached. */
  guard?: AnyNode | undefined;
  /** For a word of a list, of a table's keys or of a regular expression: itself, and where it is in a pattern. */
  word?: Word | undefined;
}

const PREDICATES = /^(test|includes|has|startsWith|endsWith|some|every|is[A-Z]\w+)$/;
const ROUNDINGS = /^(round|floor|ceil|trunc|abs|sign|sqrt|clz32)$/;
const BITWISE = /^(&|\||\^|<<|>>>?)=?$/;

/** The parts of a node that inputs may or may not reach, each with its guard. */
function branchesOf(node: AnyNode): [branch: AnyNode | null | undefined, guard?: AnyNode | null][] {
  if (node.type === "IfStatement" || node.type === "ConditionalExpression")
    return [
      [node.consequent, node.test],
      [node.alternate, node.test],
    ];
  if (node.type === "LogicalExpression") return [[node.right, node.left]];
  if (isLoop(node)) return [[node.body]];
  if (node.type === "SwitchCase")
    return node.consequent[0] && !isLexical(node.consequent[0]) ? [[node.consequent[0], node.test]] : [];
  return isFunction(node) && node.body.type !== "BlockStatement" ? [[node.body]] : [];
}

/** The statements that a `return`, `break` or `continue` may skip, and the first of a function, each with its guard. */
function resumptionsIn(tree: Tree, node: AnyNode): [statement: AnyNode, guard?: AnyNode | undefined][] {
  const statements = node.type === "SwitchCase" ? node.consequent : node.type === "BlockStatement" ? node.body : [];
  return statements.flatMap((statement, index): ReturnType<typeof resumptionsIn> => {
    const previous = statements[index - 1];
    const isSkippable = previous ? hasJump(previous) : isFunction(tree.parent(node)) && !("directive" in statement);
    return isSkippable ? [[statement, previous?.type === "IfStatement" ? previous.test : undefined]] : [];
  });
}

function isCondition(tree: Tree, node: AnyNode): boolean {
  const isCompound =
    /^(Logical|Conditional|Sequence|Literal)/.test(node.type) ||
    (node.type === "UnaryExpression" && node.operator === "!");
  const parent = tree.parent(node);
  if (
    isCompound ||
    isComparison(node) ||
    isFunction(node) ||
    !tree.isOperand(node) ||
    parent.type === "MemberExpression"
  )
    return false;
  const isLeft = parent.type === "LogicalExpression" && parent.left === node && parent.operator !== "??";
  return isLeft || likelyUseOf(tree, node) === "truth" || PREDICATES.test(methodCallOf(node)?.method ?? "");
}

/** Writes code again with a call of `__probe(site, …)` at each site. The call gives back what the code would have had. */
class Prober {
  private readonly tree: Tree;
  private readonly sites: Site[];
  private readonly guards = new Map<AnyNode, AnyNode | undefined>();

  private readonly resumptions = new Set<AnyNode>();

  constructor(tree: Tree, sites: Site[]) {
    this.tree = tree;
    this.sites = sites;
    for (const [branch, guard] of tree.nodes.flatMap(branchesOf))
      if (branch) this.guards.set(branch, guard ?? undefined);
    for (const [statement, guard] of tree.nodes.flatMap((node) => resumptionsIn(tree, node))) {
      this.guards.set(statement, guard);
      this.resumptions.add(statement);
    }
  }

  /** Adds a site, and gives the means to write a call to it. */
  private site(kind: SiteKind, node: AnyNode, word?: Word): (...values: string[]) => string {
    const id = this.sites.push({ kind, tree: this.tree, node, word, guard: this.guards.get(node) }) - 1;
    return (...values) => ` __probe(${[id, ...values.map((value) => `(${value})`)]})`;
  }

  private withParts(node: AnyNode, change: (part: AnyNode, text: string) => string = (_, text) => text): string {
    const splices = children(node).flatMap((part): Splice[] => {
      const text = change(part, this.write(part));
      return text === this.tree.text(part) ? [] : [{ start: part.start, end: part.end, text }];
    });
    return applySplices(this.tree.code, splices, node);
  }

  private watchingParts(node: AnyNode, kind: SiteKind, parts: readonly (AnyNode | undefined)[]): string {
    const probe = this.site(kind, node);
    const isWatched = (part: AnyNode): boolean => parts.includes(part) && !/^(Spread|Literal)/.test(part.type);
    return this.withParts(node, (part, text) => (isWatched(part) ? probe(text) : text));
  }

  private operation(node: AnyNode): string | undefined {
    if (node.type === "UnaryExpression" && node.operator === "~")
      return this.watchingParts(node, "bitwise", [node.argument]);
    if (node.type === "AssignmentExpression" && BITWISE.test(node.operator)) {
      const probe = this.site("bitwise", node);
      const stored = node.left.type === "Identifier" ? [node.left.name] : [];
      return this.withParts(node, (part, text) => (part === node.right ? probe(text, ...stored) : text));
    }
    if (node.type !== "BinaryExpression") return undefined;
    const { operator, left, right } = node;
    if (BITWISE.test(operator)) return this.watchingParts(node, "bitwise", [left, right]);
    if (/^[*/]/.test(operator)) return this.site("number", node)(this.withParts(node));
    const kind = isComparison(node)
      ? "comparison"
      : ({ "-": "difference", "%": "remainder" } as const)[operator as "-" | "%"];
    return kind && this.site(kind, node)(this.write(left), this.write(right));
  }

  private call(node: AnyNode): string | undefined {
    const inner = evaluatedText(node);
    if (inner !== undefined && tryParse(inner)) return `eval(${JSON.stringify(withProbes(inner, this.sites))})`;
    const call = node.type === "CallExpression" ? methodCallOf(node) : undefined;
    if (!call || !isNamed(call.receiver, "Math")) return undefined;
    if (ROUNDINGS.test(call.method)) return this.watchingParts(node, "number", call.args);
    const isPair =
      /^(min|max)$/.test(call.method) &&
      call.args.length === 2 &&
      call.args.every(({ type }) => type !== "SpreadElement");
    return isPair ? this.site("difference", node)(...call.args.map((arg) => this.write(arg))) : undefined;
  }

  /** A function with a name may call itself. Entering it is a call with no value, and leaving it one with its result. */
  private recursion(node: AnyNode): string | undefined {
    if (!isFunction(node) || (!node.id && definitionOf(this.tree.parent(node))?.value !== node)) return undefined;
    const { body } = node;
    if (body.type === "BlockStatement" && "directive" in (body.body[0] ?? {})) return undefined;
    const probe = this.site("recursion", node);
    const [enter, leave] = [probe("0", "true"), (value: string): string => probe(value, "false")];
    return this.withParts(node, (part, text) => {
      if (part !== body) return text;
      return body.type === "BlockStatement"
        ? `{${enter};try${text}finally{${leave("0")}}}`
        : leave(`${enter},(${text})`);
    });
  }

  /** Words that an input or an output may have to hold before they matter. */
  private words(node: AnyNode): string | undefined {
    const { tree } = this;
    if (node.type === "Literal" && node.regex) {
      return wordsOfPattern(node.regex.pattern).reduce(
        (text, word) => this.site("word", node, word)(text),
        tree.text(node),
      );
    }
    const isKey =
      node.type === "Property" &&
      !node.computed &&
      !node.shorthand &&
      !node.method &&
      node.kind === "init" &&
      tree.parent(node).type === "ObjectExpression";
    const key = isKey ? (node.key.type === "Identifier" ? node.key.name : stringOf(node.key)) : undefined;
    const text = key ?? (tree.parent(node).type === "ArrayExpression" ? stringOf(node) : undefined);
    // A key that the code itself names is a record's field, and no entry of a table.
    const isField =
      key !== undefined &&
      tree
        .all("Identifier")
        .some((name) => name.name === key && tree.parent(tree.parent(name)).type !== "ObjectExpression");
    if (text === undefined || text.length < 2 || isField || text === "__proto__") return undefined;
    const probe = this.site("word", node, { text, start: 0 })(JSON.stringify(text));
    return isKey ? `[${probe}]:(${this.write(node.value)})` : probe;
  }

  write(node: AnyNode): string {
    const branch = this.guards.has(node)
      ? this.site(this.resumptions.has(node) ? "rest" : "branch", node)()
      : undefined;
    const isLookup = node.type === "MemberExpression" && node.computed && node.property.type !== "Literal";
    const key = isLookup ? node.property : node.type === "SwitchStatement" ? node.discriminant : undefined;
    let text = key
      ? this.watchingParts(node, "index", [key])
      : (this.words(node) ?? this.operation(node) ?? this.call(node) ?? this.recursion(node) ?? this.withParts(node));
    if (isCondition(this.tree, node)) text = this.site("condition", node)(text);
    if (!branch) return text;
    // A declaration leaves the value of `eval` alone.
    if (this.resumptions.has(node)) return `;{let __=${branch}}${text}`;
    return isStatement(node) ? `{let __=${branch};${text}\n}` : `(${branch},(${text}))`;
  }
}

/** The code with probes in it. Its sites are added to `sites`, where a probe's number is its place. */
export function withProbes(code: string, sites: Site[]): string {
  const tree = new Tree(code);
  return new Prober(tree, sites).write(tree.root);
}
