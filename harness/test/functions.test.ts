import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkRows, golf, sumPuzzle, verdictsOf, workspace } from "./workspace.ts";

test("real golf runs as it does on the site", async () => {
  const variants = {
    bare: "(a,b)=>a+b",
    curried: "a=>b=>a+b",
    "curried-with-default": "(a,s=0)=>b=>a+b+s",
    "implicit-global": "(a,b)=>(s=a,s+b)",
    with: "(a,b)=>{with(Math)return max(a,b)+min(a,b)}",
    eval: '(a,b)=>eval("for(;b--;)a++;a")',
    buffer: "(a,b)=>Buffer(a).length+b",
    tagged: "(...a)=>eval(a.join`+`)",
    "own-source": "f=(a,b)=>a+b+`${f}`.length-27",
    helper: "g=x=>x;(a,b)=>g(a)+b",
    declared: "function f(a,b){return a+b}",
    const: "const f=(a,b)=>b?f(a+1,b-1):a;",
    anonymous: "function(a,b){return a+b}",
    patches: "Number.prototype.p=function(b){return this+b};(a,b)=>a.p(b)",
    vandal: "Array.prototype.join=Math.max=Object.keys=0;(a,b)=>a+b",
    comment: "(a,b)=>a+b//",
  };
  const rows = await checkRows(workspace(sumPuzzle(variants)), "--runs", "100");
  expect(Object.values(rows).filter((row) => !row.ok)).toEqual([]);
  expect(Object.keys(rows)).toHaveLength(Object.keys(variants).length + 2);
});

test("what the site would reject fails", async () => {
  const root = workspace(
    sumPuzzle({
      "second-call": "s=0;(a,b)=>s+=a+b",
      "undefined-f": "(a,b)=>b?f(a+1,b-1):a",
      print: "(a,b)=>(print(a),a+b)",
      fs: "(a,b)=>fs&&a+b",
      string: '(a,b)=>a+b+""',
      snippet: "a+b",
      number: "3",
      empty: "",
      syntax: "(a,b)=>a+*b",
    }),
  );
  expect(verdictsOf(await checkRows(root))).toEqual({
    "second-call": "not-reusable",
    "undefined-f": "error",
    print: "error",
    fs: "error",
    string: "wrong",
    snippet: "error",
    number: "error",
    empty: "error",
    syntax: "syntax",
  });
});

test("a function spoilt by another input names both calls, and fails again from the saved pair", async () => {
  const root = workspace(sumPuzzle({ spoilt: "k=0;(a,b)=>(r=k>900&&a<100&&a>9?0:a+b,k=a,r)" }));
  const { spoilt } = await checkRows(root);
  expect(spoilt.verdict).toBe("not-reusable");
  expect(spoilt.failure.after[0][0]).toBeGreaterThan(900);
  expect((await checkRows(root, "--runs", "0")).spoilt.verdict).toBe("not-reusable");
});

test("a failure is shrunk, shown, saved and tried first from then on", async () => {
  const root = workspace(sumPuzzle({ capped: "(a,b)=>a<700?a+b:0" }));
  const { stdout, status } = await golf(root, "check", "--seed", "5");
  expect(status).toBe(1);
  expect(stdout).toMatch(/input +700, 0 .*\n +expected +700\n +actual +0\n +\^ first difference/);
  expect(stdout).toContain("--seed 5");
  // With its arguments reversed it is right on that one, so an input that rules this out is saved too.
  const [shrunk, reversed] = JSON.parse(readFileSync(join(root, "cases/sum/failures.json"), "utf8"));
  expect([shrunk, reversed.input[1] >= 700]).toEqual([{ input: [700, 0] }, true]);
  expect((await checkRows(root, "--runs", "0")).capped.failure.source).toBe("saved");
});

test("an error has a caret under its place in the code", async () => {
  const { stdout } = await golf(workspace(sumPuzzle({ typo: "(a,b)=>a+c" })), "check");
  const lines = stdout.split("\n");
  const [code, caret] = lines.slice(lines.findIndex((line) => line.includes("(a,b)=>a+c")));
  expect(stdout).toContain("ReferenceError: c is not defined");
  expect(caret.indexOf("^")).toBe(code.length - 1);
});

test("only an f= that nothing uses gets a hint", async () => {
  const variants = {
    unused: "f=(a,b)=>a+b",
    recursive: "f=(a,b)=>b?f(a+1,b-1):a",
    hidden: 'f=(a,b)=>b?eval("f(a+b,0)"):a',
  };
  const rows = await checkRows(workspace(sumPuzzle(variants)), "--runs", "10");
  expect(rows.unused.hints).toEqual([expect.stringContaining("saves 2 bytes")]);
  expect([rows.recursive.hints, rows.hidden.hints]).toEqual([[], []]);
});

test("an answer may change its arguments, and a checker may accept several results", async () => {
  const root = workspace({
    "reference/pick.ts": "export default (items: number[]) => items.pop();",
    "cases/pick/puzzle.json": { io: "function", site: "cgcc" },
    "cases/pick/generate.ts": "export default (fc) => fc.tuple(fc.array(fc.nat(), { minLength: 1 }));",
    "cases/pick/checker.ts": 'export default ([items], actual) => items.includes(actual) || "not an item";',
    "golfed/pick/shift.js": "a=>a.shift()",
    "golfed/pick/wrong.js": "a=>-1",
  });
  const rows = await checkRows(root, "--runs", "50");
  expect(verdictsOf(rows)).toEqual({ shift: "pass", wrong: "wrong" });
  expect(rows.wrong.failure.message).toContain("not an item");
});

test("a small input space is run once, and stated maximum lengths are reached", async () => {
  const small = {
    ...sumPuzzle({ a: "(a,b)=>a+b" }),
    "cases/sum/generate.ts": "export default (fc) => fc.tuple(fc.nat(2), fc.nat(2));",
  };
  expect((await checkRows(workspace(small))).a.tested).toEqual({ examples: 2, saved: 0, generated: 7 });
  const long = workspace({
    "reference/size.ts": "export default (text: string) => text.length;",
    "cases/size/puzzle.json": { io: "function", site: "cgcc" },
    "cases/size/generate.ts": "export default (fc) => fc.tuple(fc.string({ maxLength: 40 }));",
    "golfed/size/short.js": "s=>s.length%40",
  });
  expect((await checkRows(long)).short.failure.expected).toBe(40);
});
