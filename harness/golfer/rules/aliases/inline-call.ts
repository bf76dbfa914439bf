import { dropDefinition } from "../../../syntax/definitions.ts";
import { namedFunctions, parameterName } from "../../../syntax/functions.ts";
import { freshNames, isSharedName, renaming } from "../../../syntax/names.ts";
import { isFunction, isLoop, isStatement, isWithin, type NodeOf, ownNodes } from "../../../syntax/nodes.ts";
import { asStatements, runsOf, spliceRun } from "../../../syntax/runs.ts";
import { applySplices, overlaps, type Splice } from "../../../syntax/splice.ts";
import type { Tree } from "../../../syntax/tree.ts";
import { defineRule, type Rewrites } from "../../rule.ts";

type Arrow = NodeOf<"ArrowFunctionExpression">;
type Site = NodeOf<"CallExpression">;

/** How arguments reach the body: each put in its parameter's places, each assigned, or whichever looks shorter. */
const PASSINGS = ["mixed", "substituted", "assigned"] as const;
type Passing = (typeof PASSINGS)[number];

/** Room for a few copies of a short body, which may fold once their arguments are in place. */
const MOST_GROWTH = 60;
/** Two copies of an argument this long cost no more than `a=…,` and two reads. */
const LONGEST_COPIED = 4;

function passArguments(tree: Tree, arrow: Arrow, call: Site, passing: Passing): { setup: string[]; splices: Splice[] } {
  const setup: string[] = [];
  const splices: Splice[] = [];
  for (const [index, parameter] of arrow.params.entries()) {
    const value = call.arguments[index] ?? (parameter.type === "AssignmentPattern" ? parameter.right : undefined);
    const text = value ? tree.edited(value, splices) : "void 0";
    const variable = tree.variableOf(parameterName(parameter));
    if (!variable) {
      setup.push(tree.js`(${parameter}=${text})`);
      continue;
    }
    const isChanged = variable.writes.some((write) => isWithin(write, arrow.body));
    const isCheap = variable.reads.length < 2 || text.length <= LONGEST_COPIED;
    const isSubstituted = passing === "substituted" || (passing === "mixed" && isCheap);
    if (isSubstituted && (!isChanged || value?.type === "Identifier")) {
      splices.push(...renaming(tree, variable, text));
    } else {
      const name = isSharedName(tree, variable) ? (freshNames(tree)[index] as string) : variable.name;
      splices.push(...renaming(tree, variable, name));
      setup.push(`(${name}=${text})`);
    }
  }
  return { setup, splices };
}

/** A body with statements goes before the statement that calls it, or in the place of a `return`. */
function inlineBlock(tree: Tree, arrow: Arrow, call: Site, setup: string[], splices: Splice[]): Splice | undefined {
  const statement = tree.closest(call, (node) => isStatement(node) || isFunction(node));
  const whole = asStatements([...setup, tree.edited(arrow.body, splices)]);
  if (statement?.type === "ReturnStatement" && statement.argument === call) return tree.replace(statement, whole);
  if (statement?.type === "ArrowFunctionExpression" && statement.body === call)
    return tree.replace(statement, tree.js`(${statement.params})=>{${whole}}`);
  const { body } = arrow.body as NodeOf<"BlockStatement">;
  const last = body.at(-1);
  const result = last?.type === "ReturnStatement" ? last.argument : undefined;
  const statements = result ? body.slice(0, -1) : body;
  const returnsEarly = statements.some((node) => ownNodes(node).some(({ type }) => type === "ReturnStatement"));
  if (!statement || returnsEarly) return undefined;
  const work =
    setup.map((step) => `${step};`).join("") +
    statements
      .map(
        (node) =>
          `${applySplices(
            tree.code,
            splices.filter((splice) => overlaps(splice, node)),
            node,
          )};`,
      )
      .join("");
  const value = [tree.replace(call, result ? tree.edited(result, splices) : "0")];
  if (statement.type === "ArrowFunctionExpression")
    return tree.replace(
      statement,
      tree.js`(${statement.params})=>{${work}return ${tree.edited(statement.body, value)}}`,
    );
  const run = runsOf(tree).findLast(
    ({ steps, isExpression }) => !isExpression && steps.some(({ node }) => isWithin(call, node)),
  );
  const index = run?.steps.findIndex(({ node }) => isWithin(call, node)) ?? -1;
  const step = run?.steps[index]?.node;
  if (!run || !step || isLoop(step)) return undefined;
  return spliceRun(run, index, 1, work, step === call ? "" : applySplices(tree.code, value, step));
}

function inlineAt(tree: Tree, arrow: Arrow, call: Site, passing: Passing): Splice | undefined {
  const { setup, splices } = passArguments(tree, arrow, call, passing);
  if (arrow.body.type === "BlockStatement") return inlineBlock(tree, arrow, call, setup, splices);
  return tree.replace(call, [...setup, tree.edited(arrow.body, splices)]);
}

export default defineRule({
  name: "inline a function",
  safety: "tested",
  examples: [
    ["n=>(x=>x*2)(n+1)", "n=>(n+1)*2", { calls: ["3"] }],
    ["g=x=>x*x;n=>g(n)+g(2)", "n=>n*n+2*2", { calls: ["3"] }],
    ["n=>(x=>x*x)(n+1)", "n=>(x=n+1,x*x)", { calls: ["3"] }],
    ["h((x=>{for(;x>9;)x/=2;return x})(n))", "for(;n>9;)n/=2;h(n)", "let n=40", "let n=3"],
  ],
  *find(tree: Tree): Rewrites {
    for (const call of tree.all("CallExpression")) {
      if (call.callee.type !== "ArrowFunctionExpression") continue;
      for (const passing of PASSINGS) yield* [inlineAt(tree, call.callee, call, passing) ?? []].flat();
    }
    for (const { arrow, definition, calls } of namedFunctions(tree)) {
      if (calls.length < 2 || (calls.length - 1) * (arrow.body.end - arrow.body.start) > MOST_GROWTH) continue;
      if (arrow.body.type === "BlockStatement" || calls.some((call) => isWithin(call, arrow))) continue;
      for (const passing of PASSINGS) {
        const splices = calls.flatMap((call) => inlineAt(tree, arrow, call, passing) ?? []);
        yield tree.merge([dropDefinition(tree, definition), ...splices]);
      }
    }
  },
});
