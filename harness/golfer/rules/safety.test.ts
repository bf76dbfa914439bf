import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseScript, tryParse } from "../../syntax/parse.ts";
import { printProgram } from "../../syntax/print.ts";
import { applySplices } from "../../syntax/splice.ts";
import { Tree } from "../../syntax/tree.ts";
import { behaviourOf, functionAnswers } from "../../test/random-answers.ts";
import { RULES } from "./index.ts";

const treeOf = (code) => new Tree(printProgram(parseScript(code)));
const trees = fc.sample(functionAnswers, { seed: 1, numRuns: 400 }).map(treeOf);

test.each(RULES.filter(({ safety }) => safety === "safe"))("$name keeps behaviour on random programs", (rule) => {
  const rewrites = trees.flatMap((tree) => [...rule.find(tree)].map((splice) => ({ before: tree.code, splice })));
  let compared = 0;
  for (const { before, splice } of rewrites.slice(0, 150)) {
    const program = tryParse(applySplices(before, [splice]));
    if (!program) continue;
    const [after, expected] = [printProgram(program), behaviourOf(before)];
    const actual = behaviourOf(after).map((outcome, index) => expected[index] && outcome);
    expect(actual, `${before}\n${after}`).toEqual(expected);
    compared += expected.filter(Boolean).length;
  }
  expect(compared).toBeGreaterThan(10);
});

test("no rule throws, whatever the code", () => {
  const golfed = new URL("../../../golfed/", import.meta.url);
  const answers = readdirSync(golfed, { recursive: true })
    .filter((path) => path.endsWith(".js"))
    .map((path) => readFileSync(new URL(path, golfed), "utf8"));
  const unusual = [
    "",
    "class A{#x=1;static y(){return new.target}get z(){return this.#x?.a?.[0]?.()}};n=>new A",
    "async function*g(...[a,{b=1,...c}]){for await(x of yield*a)l:do{try{break l}catch{continue}finally{}}while(0)}",
    "([,a,,...b],{c:[d]})=>{switch(a){default:}for(;;);for(var k in b)[a.b,,...b]=[1n,...b,,]}",
    "f=_=>[].map()+[].reduce()+[].some(g)+''.replace()+''.split()+eval()+Math.max()+Array.from()+console.log()",
  ];
  const examples = RULES.flatMap((rule) => rule.examples.flatMap((example) => example.slice(0, 2)));
  const thrown = [...[...answers, ...unusual, ...examples].map(treeOf), ...trees.slice(0, 40)].flatMap((tree) =>
    RULES.flatMap((rule) => {
      try {
        Array.from(rule.find(tree));
        return [];
      } catch (error) {
        return `${rule.name} on ${tree.code}: ${error}`;
      }
    }),
  );
  expect(thrown).toEqual([]);
});
