import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { wrongHiddenInput } from "../bench/hidden-inputs.ts";
import { answerOf, checkRows, golf, minified, puzzle, REPOSITORY, verdictsOf, workspace } from "./workspace.ts";

const EDGES = join(REPOSITORY, "harness/bench/edges");

test.each(["parcel-rate", "next-day", "rename-reserved", "triangle-kind", "product-fits", "race-ranks"])(
  "%s is shortened, and stays right on edge inputs that the search never sees",
  async (name) => {
    const root = workspace({});
    for (const folder of ["reference", `cases/${name}`])
      cpSync(join(EDGES, folder), join(root, folder), { recursive: true });
    const { code, bytes, starts } = await minified(root, name);
    expect(bytes).toBeLessThan(starts[1].size);
    expect(await wrongHiddenInput(root, name, code, join(EDGES, "hidden", `${name}.json`))).toBeUndefined();
  },
);

test("the edge inputs do expose a wrong answer", async () => {
  const code = "(y,m,d)=>d<(m-2?30+(m+(m>7))%2:y%4?28:29)?[y,m,d+1]:m<12?[y,m+1,1]:[y+1,1,1]";
  expect(await wrongHiddenInput(EDGES, "next-day", code, join(EDGES, "hidden/next-day.json"))).toMatch(/00, 2, 28/);
});

describe("a check finds the rare input behind a map", () => {
  test.each([
    ["a threshold", "(n) => (n < 1000 ? 0 : 1)", "fc.nat(1e9).map((n) => [n * 3])", "n=>+(n>98)", "n=>+(n>999)"],
    ["a number that only the answer has", "(n) => n", "fc.nat(1e9).map((n) => [n * 7 + 5])", "n=>n-12444?n:0", "n=>n"],
    [
      "a sum",
      "(a, b) => a + b",
      "fc.tuple(fc.nat(1e6), fc.nat(1e6)).map(([a, b]) => [a, -b])",
      "(a,b)=>a*3+b-7e5?a+b:0",
      "(a,b)=>a+b",
    ],
    [
      "a word",
      '(word) => ["while", "yield"].includes(word)',
      "fc.array(fc.nat(25), { minLength: 1, maxLength: 9 }).map((codes) => [String.fromCharCode(...codes.map((c) => c + 97))])",
      's=>s=="while"',
      "s=>/^(while|yield)$/.test(s)",
    ],
    [
      "the least 32-bit number",
      "(text) => BigInt(text) >= -(2n ** 31n) && BigInt(text) < 2n ** 31n",
      "fc.bigInt({ min: -(2n ** 40n), max: 2n ** 40n }).map((n) => [String(n)])",
      "s=>s*s<2**62",
      "s=>s==~~s",
    ],
    [
      "28 February of a century",
      "(y, m, d) => d === (m === 2 ? (y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0) ? 29 : 28) : 30 + ((m + Number(m > 7)) % 2))",
      'fc.date({ min: new Date("1600-01-01"), max: new Date("9999-12-31"), noInvalidDate: true }).map((t) => [t.getUTCFullYear(), t.getUTCMonth() + 1, t.getUTCDate()])',
      "(y,m,d)=>d==(m-2?30+(m+(m>7))%2:y%4?28:29)",
      "(y,m,d)=>d==new Date(y,m,0).getDate()",
    ],
  ])("%s", async (_, reference, generator, wrong, right) => {
    const rows = await checkRows(workspace(puzzle({ reference, generator, variants: { wrong, right } })));
    expect(verdictsOf(rows)).toEqual({ wrong: "wrong", right: "pass" });
  });
});

test("a small domain is run whole, through a filter and a chain, and the pass is called a proof", async () => {
  const generator = "fc.nat(9).filter((n) => n % 3 > 0).chain((n) => fc.nat(n).map((m) => [n, m]))";
  const root = workspace(puzzle({ reference: "(a, b) => a - b", generator, variants: { a: "a=>b=>a-b" } }));
  expect((await checkRows(root)).a).toMatchObject({ proof: true, tested: { generated: 33 } });
  expect((await checkRows(root, "--runs", "32")).a.proof).toBe(false);
  expect((await golf(root, "check")).stdout).toContain("a pass is a proof");
});

test("an input that only the hunt finds, and that the reference rejects, is a note", async () => {
  const reference = '(n) => { if (n === 123456) throw new Error("unlucky"); return n; }';
  const { status, stdout } = await golf(
    workspace(puzzle({ reference, generator: "fc.tuple(fc.nat())", variants: { a: "n=>n" } })),
    "check",
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/note: .*rejects 1 input.*123456.*unlucky/)]);
});

describe("what a minification cannot vouch for", () => {
  const generator = "fc.nat(1e6).map((n) => [n * 2])";

  test("a comparison whose boundary no input reaches is listed, and kept", async () => {
    const { code, unreached } = await minified(
      workspace(puzzle({ reference: '(n) => (n > 3_000_001 ? "big" : n + 1)', generator })),
      "p",
    );
    expect([3_000_001, 3_000_002].map((n) => answerOf(code)(n))).toEqual([3_000_002, "big"]);
    expect(unreached).toEqual([{ code: expect.stringContaining("3000001"), kept: true }]);
  });

  test("so is what flows into such a part, and out of it", async () => {
    const reference = `(n) => {
      const odd = [7, 11, 13];
      const fee = n * 5;
      let extra = 0;
      if (odd.includes(n)) extra += fee;
      return n + extra + odd.length;
    }`;
    const { code } = await minified(workspace(puzzle({ reference, generator })), "p");
    expect([7, 8, 9, 11, 13].map((n) => answerOf(code)(n))).toEqual([45, 11, 12, 69, 81]);
  });

  test.each([
    ["32-bit", "(n) => Math.floor(n / 7)", generator],
    [
      "recursion",
      "(n) => { let sum = 0; for (let k = 1; k <= n; k++) sum += k ** 4; return sum; }",
      "fc.tuple(fc.nat(200))",
    ],
    ["ascii", "(text) => [...text].map((letter) => letter.charCodeAt(0))", "fc.tuple(fc.string())"],
    ["changed-argument", "(items) => [...items].reverse()", "fc.tuple(fc.array(fc.nat()))"],
  ])("a new assumption is named: %s", async (kind, reference, generator) => {
    const { assumptions, stderr } = await minified(workspace(puzzle({ reference, generator })), "p");
    expect(assumptions.map((assumption) => assumption.kind)).toContain(kind);
    expect(stderr).toContain("Unlike the start, the result assumes");
  });

  test("a random start gets only safe rewrites, and stays random", async () => {
    const files = puzzle({
      reference: "(sides) => 1 + Math.floor(Math.random() * sides)",
      generator: "fc.tuple(fc.integer({ min: 2, max: 20 }))",
    });
    const checker = "export default ([sides], roll) => Number.isInteger(roll) && roll >= 1 && roll <= sides;";
    const { code, restraint } = await minified(workspace({ ...files, "cases/p/checker.ts": checker }), "p");
    const rolls = new Set(Array.from({ length: 600 }, () => answerOf(code)(6)));
    expect([restraint, rolls.size]).toEqual(["random", 6]);
  });

  test("with no reference, trusted examples leave the start to judge the drafted inputs", async () => {
    const start = 'n=>[...""+n].every(digit=>digit>0&&n%digit==0)';
    const examples = [1, 22, 128, 10, 13, 900].map((n) => ({ args: [n], output: answerOf(start)(n) }));
    const files = puzzle({
      generator: "fc.tuple(fc.integer({ min: 1, max: 900 }))",
      examples,
      variants: { start },
      config: { draftGenerator: true },
    });
    const { code, stderr } = await minified(workspace(files), "p", "--trust-examples");
    const all = Array.from({ length: 900 }, (_, index) => index + 1);
    expect(code.length).toBeLessThan(start.length);
    expect(all.filter((n) => answerOf(code)(n))).toEqual(all.filter((n) => answerOf(start)(n)));
    expect(stderr).toContain("The same as the start on 900 inputs");
  });
});
