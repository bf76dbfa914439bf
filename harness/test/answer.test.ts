import { expect, test } from "vitest";
import { pasteWarning, renderPost } from "../report/post.ts";
import { lowestEdition } from "../syntax/edition.ts";
import { decodeAto, decodeTio, outputOf } from "./links.ts";
import { doublePuzzle, echoPuzzle, golf, sumPuzzle, workspace } from "./workspace.ts";

async function expectLinksToPrint(root, puzzle, code, output) {
  const ato = decodeAto((await golf(root, "answer", puzzle, "--post", "--runs", "0")).stdout);
  const tio = decodeTio((await golf(root, "answer", puzzle, "--tio", "--runs", "0")).stdout);
  expect(ato).toMatchObject({ language: "node", code });
  expect(tio).toEqual({ ...ato, language: "javascript-node" });
  expect(outputOf(ato)).toBe(output);
  expect(lowestEdition(`${ato.header}\n${ato.footer}`.replace(/(?<=\d)n\b|^const \w+ =$/gm, ""))).toBeLessThan(2020);
}

test("the decoders read real links", () => {
  expect(
    decodeAto(
      "https://ato.pxeger.com/run?1=m700OT49OXlVtJKuS6KtiZFS7IKlpSVpuhbbcxMz8zQ0qwuKMvNK0jSUVFOUdBI1rWshslBFC6A0AA",
    ),
  ).toMatchObject({ language: "c_gcc", code: 'main(){printf("%d",a);}' });
  expect(decodeTio("https://tio.run/##BcFBDgAQDATA73DgT1KNEOlKV3y/ZlZ7jeLz3GLoGiEwYmvdGOk4RMn61DlhOeID")).toEqual({
    language: "javascript-node",
    header: "",
    code: "console.log(process.version)",
    footer: "",
    input: "",
  });
});

test.each([
  "(a,b)=>a+b",
  "a=>b=>a+b;",
  "(é,f)=>é+f//😀",
  "f=(a,b)=>b?f(a+1,b-1):a",
  "f=(a,b)=>f=a+b",
  "const f=a=>b=>a+b",
  "g=x=>x;(a,b)=>g(a)+b",
  "g=x=>x,a=>b=>g(a)+b",
  "g=`\\``;(a,b)=>{with(Math)return abs(a)+b}",
  "function(a,b){return a+b}",
  "g=0;function(a,b){return a+b+g}",
  "(a,b)=>this.Math.abs(a)+b",
  "var k=0;f=(a,b)=>a+b+this.k",
  "const k=0;function g(a,b){return Function('return k')()+a+b}",
  "source=0;(a,b)=>a+b+source*require('os').EOL",
  "(a,b)=>eval('th'+'is').Math.abs(a)+b",
])("the links for the function %s run the examples", async (code) => {
  await expectLinksToPrint(workspace(sumPuzzle({ a: code })), "sum", code, "3\n0\n");
});

test("values of every kind reach the function in a link, and are printed whole", async () => {
  const long = Array.from({ length: 150 }, (_, index) => [[[index]]]);
  const root = workspace({
    "cases/same/puzzle.json": { io: "function", site: "cgcc" },
    "cases/same/examples.json": [long, { $bigint: "7" }, "`\n${", { $set: [1] }].map((value) => ({
      args: [value],
      output: value,
    })),
    "golfed/same/a.js": "x=>x",
  });
  await expectLinksToPrint(root, "same", "x=>x", `${JSON.stringify(long)}\n7n\n\`\n\${\nSet(1) { 1 }\n`);
});

test.each([
  ["process.stdin.some(n=>console.log(n*2))", "8\n100\n"],
  ['console.log(require("fs").readFileSync("/dev/stdin")*2);process.exit()//', "8\n100\n"],
  ['import f from"fs";console.log(f.readFileSync(0)*2)', "8\n"],
])("the links for the program %s run the examples", async (code, output) => {
  const files = {
    ...doublePuzzle({ a: code }),
    "cases/double/sample-2.in": "50\n",
    "cases/double/sample-2.out": "100\n",
  };
  await expectLinksToPrint(workspace(files), "double", code, output);
});

test.each([
  "arguments.map(a=>print([a,a]))",
  "arguments.map(a=>print([a,a]));quit();print(1)",
  "write(arguments.map(a=>[a,a]).join`\\n`);(async _=>quit())()",
  "for(let a of arguments)setTimeout(async _=>console.log(await[a,a]),readline(),performance.now())",
  "'use strict';for(let a of arguments)print([a,this?.print.name?a:0]);console.error(1)",
])("the links for the code.golf program %s run the examples", async (code) => {
  await expectLinksToPrint(workspace(echoPuzzle({ a: code })), "echo", code, "a,a\nbc,bc\n7,7\n");
});

test.each([
  ["sum", { ...sumPuzzle({ a: "a=>b=>a+b" }), "cases/sum/examples.json": undefined }],
  ["echo", { ...echoPuzzle({ a: "for(a of arguments)print([a,a])" }), "cases/echo/examples.json": undefined }],
  [
    "double",
    {
      ...doublePuzzle({ a: 'console.log(require("fs").readFileSync(0)*2)' }),
      "cases/double/sample-1.in": undefined,
      "cases/double/sample-1.out": undefined,
    },
  ],
])("with no listed example, the link for %s runs generated inputs", async (puzzle, files) => {
  const { stdout, stderr } = await golf(workspace(files), "answer", puzzle, "--post", "--runs", "5");
  expect(stderr).toContain("the link runs 3 generated inputs");
  expect(outputOf(decodeAto(stdout))).toMatch(/^([\d,]+\n){3,}$/);
});

test("a link that cannot run the answer comes with a warning", async () => {
  const broken = workspace(sumPuzzle({ a: "g=/a*/;function(a,b){return a+b}" }));
  expect((await golf(broken, "answer", "sum", "--runs", "0")).stderr).toMatch(/link's program fails.*SyntaxError/);
  const huge = workspace({
    "cases/size/puzzle.json": { io: "function", site: "cgcc" },
    "cases/size/examples.json": [{ args: ["x".repeat(20_000)], output: 20_000 }],
    "golfed/size/a.js": "s=>s.length",
  });
  expect((await golf(huge, "answer", "size")).stderr).toMatch(/no room for 1 of 1 example\n.*runs no input/);
});

test.each([
  ["(a,b)=>Number(BigInt(a+b)*1n+0x0n)", /^$/],
  ["(a,b)=>Number(BigInt(a+b)*1n)??0", /ES2020/],
  ["function(a,b){return a+b??0}", /ES2020/],
])("--tio warns of what %s needs, and of no more", async (code, warning) => {
  expect((await golf(workspace(sumPuzzle({ a: code })), "answer", "sum", "--tio")).stderr).toMatch(warning);
});

test("--tio warns of a module", async () => {
  const root = workspace(doublePuzzle({ a: 'import f from"fs";console.log(f.readFileSync(0)*2)' }));
  expect((await golf(root, "answer", "double", "--tio", "--runs", "0")).stderr).toContain("is an ES module");
});

test("code with control characters is posted as HTML, with a warning", async () => {
  const code = "(a,b)=>a+b//\0\x01\t\x7f\x85<&>\n\n//";
  const root = workspace(sumPuzzle({ a: code }));
  const { stdout, stderr } = await golf(root, "answer", "sum", "--runs", "0");
  expect(stdout).toContain(
    "\n\n<pre><code>(a,b)=&gt;a+b//&#0;&#1;&#9;&#127;\x85&lt;&amp;&gt;\n\n//\n</code></pre>\n\n",
  );
  expect(stderr).toMatch(/0x00, 0x01, 0x7F, 0x85: .*cannot be pasted/);
  expect(decodeAto(stdout).code).toBe(code);
  expect(await golf(root, "answer", "sum", "--runs", "0", "--raw")).toMatchObject({ stdout: code, stderr: "" });
  expect(renderPost({ language: "JS", code: "a\tb" })).toContain("<pre><code>a&#9;b");
  expect(pasteWarning("a\tb\n")).toBeUndefined();
});

test("TIO's old Node gets a warning, and --no-link leaves the link out", async () => {
  const root = workspace(sumPuzzle({ a: "(a,b)=>[a+b].at()??0" }));
  expect((await golf(root, "answer", "sum", "--tio")).stderr).toMatch(/ES2020.*TIO.*\n.*\.at needs Node 16/);
  expect((await golf(root, "answer", "sum", "--no-link")).stdout).not.toContain("http");
});

test.each(["atcoder", "paiza"])("%s gets the bare code", async (site) => {
  const code = 'console.log(require("fs").readFileSync(0)*2)';
  expect((await golf(workspace(doublePuzzle({ a: `${code}\n` }, { site })), "answer", "double")).stdout).toBe(code);
});

test("--score chars chooses by characters", async () => {
  const variants = { narrow: "for(a of arguments)print([a,a]);", wide: "for(é of arguments)print([é,é])" };
  const root = workspace(echoPuzzle(variants));
  expect((await golf(root, "answer", "echo", "--runs", "0")).stdout).toBe(variants.narrow);
  expect((await golf(root, "answer", "echo", "--runs", "0", "--score", "chars")).stdout).toBe(variants.wide);
});

test("the header strikes through longer bests only, and keeps the first and the latest of many", () => {
  const header = (earlierScores) => renderPost({ language: "JS", code: "1234", earlierScores }).split("\n")[0];
  expect(header([3, 4, 1200, 9, 9])).toBe("# JS, <s>1200</s> <s>9</s> 4 bytes");
  expect(
    header(Array.from({ length: 50 }, (_, index) => index))
      .match(/\d+/g)
      .join(),
  ).toBe("49,11,10,9,8,7,6,5,4");
});
