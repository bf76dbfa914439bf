import { expect, test } from "vitest";
import { doublePuzzle, echoPuzzle, golf, golfWithInput, sumPuzzle, workspace } from "./workspace.ts";

test("run shows a function's log and result beside the reference's", async () => {
  const root = workspace(sumPuzzle({ a: "a=>b=>(console.log([a]),a<9?a+b:0)" }));
  const right = await golf(root, "run", "sum", "a", "-2", "5");
  expect(right).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/input +-2, 5\nlogged +\[ -2 ]\nreference 3\nvariant +3\n\npass/),
  });
  const wrong = await golf(root, "run", "sum", "a", "10, 1");
  expect(wrong).toMatchObject({ status: 1, stdout: expect.stringMatching(/reference 11\nvariant +0\n\nFAIL.*wrong/) });
  expect((await golf(root, "run", "sum", "a", "--example", "2")).stdout).toMatch(/input +0, 0/);
  expect((await golf(root, "run", "sum", "a", "--example", "3")).status).toBe(2);
});

test("run reads a word as text where the examples have text", async () => {
  const root = workspace({
    "cases/size/puzzle.json": { io: "function", site: "cgcc" },
    "cases/size/examples.json": [{ args: ["42"], output: 2 }],
    "golfed/size/a.js": "s=>s.length",
  });
  expect((await golf(root, "run", "size", "a", "42")).stdout).toMatch(/listed +2\nvariant +2\n\npass/);
  expect(await golf(root, "run", "size", "a", "1e3,4")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/variant +5\n\nran/),
  });
});

test("run gives a program its input piped, as words or as arguments", async () => {
  const root = workspace({
    ...doublePuzzle({
      a: 'console.error("hi");console.log(require("fs").readFileSync(0)*2)',
      typo: 'console.error("hi");x',
    }),
    ...echoPuzzle({ a: "for(a of arguments)print([a,a])" }),
  });
  expect((await golfWithInput(root, "21\n", "run", "double", "a")).stdout).toMatch(
    /stderr +hi\nreference 42\nvariant +42\n\npass/,
  );
  expect((await golf(root, "run", "double", "typo", "7")).stdout).toMatch(
    /stderr +hi\nreference 14\n.*ReferenceError/s,
  );
  expect((await golf(root, "run", "echo", "a", "1e3", "b")).stdout).toMatch(/variant +1e3,1e3\n +b,b\n\npass/);
});

test.each([
  ["a reference", {}],
  ["no reference", { "reference/double.ts": undefined }],
])("with %s, run tidies a sample as check does", async (_, files) => {
  const root = workspace({
    ...doublePuzzle({ a: 'console.log(require("fs").readFileSync(0).slice(0,-1)*2)' }),
    "cases/double/sample-1.in": "4",
    ...files,
  });
  const passed = { status: 0, stdout: expect.stringMatching(/variant +8\n\npass/) };
  expect(await golf(root, "run", "double", "a", "--example", "1")).toMatchObject(passed);
  expect(await golfWithInput(root, "", "run", "double")).toMatchObject(passed);
});

test("run draws a result of several lines", async () => {
  const root = workspace({
    "cases/box/puzzle.json": { io: "function", site: "cgcc" },
    "cases/box/examples.json": [{ args: [2], output: " #\n##" }],
    "golfed/box/a.js": "n=>' #\\n#\\x1b'",
  });
  expect((await golf(root, "run", "box")).stdout).toContain(
    "listed     #\n          ##\nvariant    #\n          #\\u001b\n",
  );
});

test("run takes a first word that names no variant as input, unless it looks meant as one", async () => {
  const root = workspace({
    ...sumPuzzle({ first: "(a,b)=>a+b" }),
    ...echoPuzzle({ first: "for(a of arguments)print([a,a])" }),
  });
  expect(await golf(root, "run", "sum", "44", "1")).toMatchObject({
    stdout: expect.stringMatching(/variant +45\n\npass +first/),
    stderr: "",
  });
  expect((await golf(root, "run", "echo", "b", "c")).stdout).toMatch(/variant +b,b\n +c,c/);
  expect(await golf(root, "run", "echo", "frist")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('so it is input; did you mean "first"?'),
  });
  for (const words of ["echo frist b", "sum other 1 2", "sum 44 --example 1", "sum golfed/sum/gone.js"]) {
    expect(await golf(root, "run", ...words.split(" "))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no variant.*did you mean "first"/),
    });
  }
});

test("a failure shows a large input as an excerpt with its size", async () => {
  const root = workspace({
    "cases/big/puzzle.json": { io: "function", site: "cgcc" },
    "cases/big/examples.json": [{ args: [Array(20_000).fill(1), "ab\n".repeat(1000), 7], output: 1 }],
    "golfed/big/a.js": "_=>0",
  });
  const [line] = /input .*/.exec((await golf(root, "check")).stdout);
  expect(line).toMatch(/\[ 1, 1.*… \(20,000 items\), "ab\\n.*… \(3,000 characters on 1,000 lines\), 7 /);
  expect(line.length).toBeLessThan(200);
  expect((await golf(root, "run", "big")).stdout.length).toBeGreaterThan(2000);
});

test("count needs no workspace, and counts as variants are counted", async () => {
  const root = workspace({ "a.js": "\ufeff'é😀'\r\n1\r\n", "b.js": "x" });
  expect((await golf(root, "count", "a.js")).stdout).toBe("10 bytes, 6 chars (11 bytes with CRLF)\n");
  expect((await golfWithInput(root, "n=>n\n", "count")).stdout).toBe("4 bytes, 4 chars\n");
  expect(JSON.parse((await golf(root, "count", "--json", "b.js", "a.js")).stdout).results).toEqual([
    { file: "b.js", bytes: 1, chars: 1, crlfBytes: 1 },
    { file: "a.js", bytes: 10, chars: 6, crlfBytes: 11 },
  ]);
  expect(await golf(root, "count", "c.js")).toMatchObject({ status: 2, stderr: "golf: c.js: no such file\n" });
});

test("show indents a variant, with what each line and part costs", async () => {
  const root = workspace(sumPuzzle({ a: "(a,b)=>{for(;b--;)a=Math.abs(a)+Math.abs(1);return a}", cut: "(a,b)=>{a+" }));
  expect((await golf(root, "show", "sum", "a")).stdout).toBe(`golfed/sum/a.js  53 bytes

line  part
   8    53  (a, b) => {
  10    36    for(;b--;)
  26            a = Math.abs(a) + Math.abs(1);
   8          return a
   1        }

Bytes by kind: names 20, brackets 10, keywords 9, operators 8, separators 4, numbers 1, spaces and comments 1
Repeated: Math ×2 (8), abs ×2 (6)
`);
  expect(await golf(root, "show", "sum", "cut")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("syntax error"),
  });
});
