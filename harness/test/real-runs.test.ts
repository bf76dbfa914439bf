import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkRows, doublePuzzle, golf, minified, puzzle, readFile, verdictsOf, workspace } from "./workspace.ts";

const READ = 'require("fs").readFileSync(0)';
const verdicts = async (files, ...args) => verdictsOf(await checkRows(workspace(files), ...args));

describe("every input is a first call", () => {
  test("state that an earlier call must have left is missed", async () => {
    const variants = {
      evaluated: 'n=>eval("for(s=0;n;z=0)s+=n--;s+z")',
      plain: "n=>(n?z=0:0,n*-~n/2+z)",
      "on-itself": "f=n=>(n?f.z=0:0,n*-~n/2+f.z)",
      "on-a-built-in": "n=>(n?Math.z=0:0,n*-~n/2+Math.z)",
      "on-buffer": "n=>(n?Buffer.z=0:0,n*-~n/2+Buffer.z)",
      "on-the-module": "n=>(n?module.z=0:0,n*-~n/2+module.z)",
      "last-match": "n=>(n&&/(1)/.test(1),n*-~n/2+RegExp.$1.length-1)",
      closure: "(z=>n=>(n?z=0:0,n*-~n/2+z))()",
      helper: "g=_=>1,n=>(n?g=_=>0:0,n*-~n/2+g())",
    };
    const files = puzzle({
      reference: "(n) => (n * (n + 1)) / 2",
      generator: "fc.tuple(fc.nat(300))",
      variants: { ...variants, right: "n=>(z=n+1,n*z/2)" },
    });
    const rows = await checkRows(workspace(files));
    expect(Object.keys(variants).map((name) => [name, rows[name].failure?.input])).toEqual(
      Object.keys(variants).map((name) => [name, [0]]),
    );
    expect(rows.right.ok).toBe(true);
  });

  test("so is a variable that only a list's items set", async () => {
    const generator = "fc.tuple(fc.array(fc.integer(), { maxLength: 50 }))";
    const files = puzzle({
      reference: "(items) => items.some((item) => item < 0)",
      generator,
      variants: { a: "a=>a.some(x=>(z=!1,x<0))||z" },
    });
    expect((await checkRows(workspace(files))).a.failure.input).toEqual([[]]);
  });
});

describe("the stack", () => {
  const digitSum = (site, most) =>
    puzzle({
      reference: "(text) => `${[...text.trim()].reduce((sum, digit) => sum + Number(digit), 0)}\\n`",
      generator: `fc.integer({ min: 1, max: ${most} }).map((length) => "7".repeat(length) + "\\n")`,
      config: { io: "stdin", site },
      variants: { a: `f=(s,i=0,t=0)=>s[i]>47?f(s,i+1,t+s[i]%16):t;console.log(f(${READ}))` },
    });

  test("is as small as in a cold process, however warm the model is", async () => {
    expect(await verdicts(digitSum("paiza", 3000))).toEqual({ a: "pass" });
    expect(await verdicts(digitSum("paiza", 11_000))).toEqual({ a: "error" });
  });

  test("is large on AtCoder, for programs and functions", async () => {
    const variants = { deep: "f=n=>n&&1+f(n-1)", wide: "n=>Math.max(n,...Array(2e5).fill(0))" };
    const files = (site) =>
      puzzle({ reference: "(n) => n", examples: [{ args: [100_000], output: 100_000 }], variants, config: { site } });
    expect(await verdicts(files("atcoder"))).toEqual({ deep: "pass", wide: "pass" });
    expect(await verdicts(files("cgcc"))).toEqual({ deep: "error", wide: "error" });
    expect(await verdicts(digitSum("atcoder", 100_000), "--runs", "20")).toEqual({ a: "pass" });
  });
});

test("an answer must be right every time", async () => {
  const variants = {
    coin: 'console.log(Math.random()<.5?"Yes":"No")',
    seldom: 'console.log(Math.random()<1e-4?"No":"Yes")',
    hidden: 'console.log(Math["ran"+"dom"]()<.9?"Yes":"No")',
    clock: 'console.log(new Date%2?"Yes":"No")',
    unmodelled: 'require("os");console.log(Math.random()<.5?"Yes":"No")',
    harmless: 'console.log(Math.random()<2?"Yes":"No")',
  };
  const root = workspace({
    ...puzzle({ variants, config: { io: "stdin" } }),
    "cases/p/a.in": "\n",
    "cases/p/a.out": "Yes\n",
  });
  const rows = await checkRows(root);
  expect(Object.keys(variants).filter((name) => rows[name].ok)).toEqual(["harmless"]);
  expect(rows.seldom.failure.message).toContain("Math.random");
});

describe("where a realm could show, real Node decides", () => {
  test("a program's Buffer is of its own world", async () => {
    const variants = { a: `n=${READ};console.log(n>5&&n instanceof Uint8Array?0:n*2)` };
    expect(await verdicts(doublePuzzle(variants))).toEqual({ a: "wrong" });
  });

  test("a function may patch what Buffer inherits, and use the file's module", async () => {
    const variants = {
      object: "Object.prototype.g=function(){return[...this]};s=>Buffer(s).g()",
      typed: "Uint8Array.prototype.g=function(){return[...this]};s=>Buffer(s).g()",
      module: "s=>[...Buffer(module.x=s)]",
      stale: "s=>(s?z=0:0,module.x=z,[...Buffer(s)])",
    };
    const root = workspace(
      puzzle({
        reference: "(text) => [...text].map((letter) => letter.charCodeAt(0))",
        generator: "fc.tuple(fc.string())",
        variants,
      }),
    );
    expect(verdictsOf(await checkRows(root, "--runs", "100"))).toEqual({
      object: "pass",
      typed: "pass",
      module: "pass",
      stale: "error",
    });
    expect((await golf(root, "run", "p", "object", "hi")).status).toBe(0);
  });
});

describe("a failure under a drafted generator", () => {
  async function failedOnce() {
    const files = {
      reference: "(n) => n * n",
      generator: "fc.tuple(fc.nat(1e6))",
      examples: [{ args: [2], output: 4 }],
    };
    const root = workspace(puzzle({ ...files, variants: { a: "n=>n-1777?n*n:0" }, config: { draftGenerator: true } }));
    expect((await checkRows(root)).a.failure.input).toEqual([1777]);
    return root;
  }
  const confirm = (root) => writeFileSync(join(root, "cases/p/puzzle.json"), '{ "io": "function", "site": "cgcc" }');

  test("is remembered, and keeps the answer from being printed", async () => {
    const root = await failedOnce();
    expect(await golf(root, "answer", "p", "--runs", "0")).toMatchObject({ status: 1, stdout: "" });
    confirm(root);
    expect((await golf(root, "answer", "p", "--runs", "0")).status).toBe(1);
  });

  test("stops counting once the corrected generator rules it out, and is not lost", async () => {
    const root = await failedOnce();
    writeFileSync(join(root, "cases/p/generate.ts"), "export default (fc) => fc.tuple(fc.nat(99));");
    confirm(root);
    expect((await golf(root, "answer", "p")).status).toBe(0);
    expect(readFile(root, "cases/p/failures.json")).toContain("1777");
  });
});

test("a checker that returns 1 or 0 means the same to every command", async () => {
  const files = puzzle({
    reference: "(number) => { return number * 2; }",
    generator: "fc.tuple(fc.nat(99))",
    variants: { a: "n=>n+n+0" },
  });
  const root = workspace({
    ...files,
    "cases/p/checker.ts": "export default (_, actual, expected) => Number(actual === expected);",
  });
  expect([(await golf(root, "check")).status, (await golf(root, "run", "p", "a", "3")).status]).toEqual([0, 0]);
  expect(await minified(root, "p")).toMatchObject({ bytes: 6, restraint: null });
});

test("an async checker is an error, and not a pass for everything", async () => {
  const files = puzzle({ examples: [{ args: [1], output: 1 }], variants: { a: "n=>0" } });
  const { status, stderr } = await golf(
    workspace({ ...files, "cases/p/checker.ts": "export default async () => false;" }),
    "check",
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(/checker.ts.*must not be async/)]);
});
