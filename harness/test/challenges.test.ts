import { describe, expect, test } from "vitest";
import { decodeAto, outputOf } from "./links.ts";
import { answerOf, checkRows, golf, minified, puzzle, sumPuzzle, verdictsOf, workspace } from "./workspace.ts";

/** Checks variants that should pass and ones that should not, in one run. */
async function expectVerdicts(parts, right, wrong) {
  const variants = Object.fromEntries([...right, ...wrong].map((code, index) => [`v${index}`, code]));
  const rows = await checkRows(workspace({ ...puzzle({ ...parts, variants }), ...parts.files }));
  const passing = Object.entries(variants).flatMap(([name, code]) => (rows[name].ok ? code : []));
  expect(passing).toEqual(right);
  return rows;
}

describe("a decision", () => {
  const parts = {
    reference: "(n) => n % 7 === 0",
    generator: "fc.tuple(fc.nat(1e6))",
    config: { challenge: "decision" },
  };

  test("passes in each of its four ways, and in no mix of them", () =>
    expectVerdicts(
      parts,
      [
        "n=>n%7?0:n+1",
        "n=>n%7",
        'n=>n%7?"no":"yes"',
        "n=>n%7?[]:[0]",
        "n=>n%7||x",
        "f=n=>n&&f(n%7)",
        'require("fs").readFileSync(0)%7&&x',
      ],
      ["n=>1", "n=>x", "n=>n%7+1", "n=>n>7e5?n%7:n%7<1", "n=>n%7>5?x:n%7<1", "n=>n%7||n==7e3"],
    ));

  test("may be in words, where a program prints it", () =>
    expectVerdicts(
      {
        reference: '(s) => (s % 7 ? "No\\n" : "Yes\\n")',
        generator: "fc.nat(999).map((n) => `${n}\\n`)",
        config: { io: "stdin", challenge: "decision" },
      },
      ["process.stdin.some(n=>console.log(n%7<1))", "process.stdin.some(n=>console.log(n%7))", "n=>n%7"],
      ['console.log("No")', 'n=>"No"'],
    ));

  test("whose outputs are both truthy is an error", async () => {
    const files = puzzle({ ...parts, reference: '(n) => (n % 2 ? "odd" : "even")', variants: { a: "n=>1" } });
    const { status, stderr } = await golf(workspace(files), "check");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/puzzle.json: "challenge".*both truthy/)]);
  });

  test("is minified to any truthy value, and with --any-io to the swapped one", async () => {
    const root = workspace(puzzle(parts));
    expect((await minified(root, "p")).bytes).toBe(8);
    expect(await minified(root, "p", "--any-io")).toMatchObject({
      code: expect.stringMatching(/^(.)=>\1%7$/),
      conventions: ["swapped"],
    });
  });
});

describe("a sequence", () => {
  const parts = {
    reference: "(n) => (n * (n + 1)) / 2",
    generator: "fc.tuple(fc.nat(3000))",
    examples: [{ args: [4], output: 10 }],
    config: { challenge: "sequence", firstIndex: 0 },
  };

  test("is checked to the last term that an input reaches", () =>
    expectVerdicts(
      parts,
      [
        "n=>n*--n/2",
        "n=>[...Array(n)].map((_,i)=>i*++i/2)",
        "function*(){for(let i=0n,t=0n;;t+=++i)yield t}",
        "for(i=t=0;;t+=++i)console.log(t)",
        "for(i=t=0;;t+=++i)process.stdout.write(t+' ')",
      ],
      [
        "n=>Array(n).fill(n*--n/2)",
        "n=>[...Array(n+1)].map((_,i)=>i*++i/2)",
        "for(i=t=0;i<3e3;t+=++i)console.log(t)",
        "for(i=t=0;;t+=++i)console.log(i-2999?t:0)",
        "for(i=0;;)i++",
        "_=>[0,1,3,6,10]",
      ],
    ));

  test("with no reference is checked on its listed terms", () =>
    expectVerdicts(
      { examples: parts.examples, config: parts.config },
      ["for(i=t=0;;t+=++i)console.log(t)"],
      ["for(i=0;;)console.log(i++)"],
    ));

  test("whose reference is a program may be listed too", () =>
    expectVerdicts(
      {
        reference: "(s) => `${s * s}\\n`",
        generator: "fc.nat(99).map((n) => `${n}\\n`)",
        config: { ...parts.config, io: "stdin" },
      },
      ["for(i=0;;)console.log(i*i++)", "process.stdin.some(n=>console.log(--n*n))", "n=>[...Array(n)].map((_,i)=>i*i)"],
      ["for(i=1;;)console.log(i*i++)"],
    ));

  test.each([
    ["many", parts.reference, 1e7, "for(i=t=0;;t+=++i)yield t", /\d{3},\d{3}/],
    ["long", "(n) => 'x'.repeat(n)", 9000, "for(s='';;s+='x')yield s", /2,\d{3}/],
  ])("says how far an endless answer of %s terms was compared", async (_, reference, last, body, count) => {
    const files = puzzle({
      config: parts.config,
      reference,
      generator: `fc.tuple(fc.nat(${last}))`,
      variants: { a: `function*(){${body}}` },
    });
    expect((await golf(workspace(files), "check", "--runs", "100")).stdout).toMatch(
      new RegExp(`pass +a .*\\n +note: only its first ${count.source} terms`),
    );
  });

  test("finds an endless answer's convention, however slowly the reference lists the terms", async () => {
    const files = puzzle({
      config: parts.config,
      reference: "(n) => { for (const end = Date.now() + 4; Date.now() < end; ); return (n * (n + 1)) / 2; }",
      generator: "fc.tuple(fc.integer({ min: 1700, max: 1750 }))",
      variants: { a: "function*(){for(i=t=0;;t+=++i)yield t}" },
    });
    expect((await golf(workspace(files), "check", "--runs", "10")).stdout).toMatch(/pass +a .* generator\n/);
  });

  test("keeps a generator a generator, in the minifier and in a link", async () => {
    const code = "function*(){let total=0;for(let index=0;true;index+=1){total+=index;yield total}}";
    const root = workspace(puzzle({ ...parts, generator: "fc.tuple(fc.nat(40))", variants: { a: code } }));
    const result = await minified(root, "p", "--save", "b");
    expect([result.conventions, result.bytes < 45, (await checkRows(root)).b.ok]).toEqual([["generator"], true, true]);
    expect(outputOf(decodeAto((await golf(root, "answer", "p")).stdout))).toBe("0\n1\n3\n6\n10\n");
  });
});

test("a picture may be a string, lines or a grid, with trailing spaces but no leading ones", () =>
  expectVerdicts(
    {
      reference: '(n) => Array.from({ length: n }, (_, y) => " ".repeat(y) + "#").join("\\n")',
      generator: "fc.tuple(fc.integer({ min: 1, max: 12 }))",
      config: { challenge: "ascii-art" },
    },
    [
      'f=n=>n?f(n-1)+"#  \\n".padStart(n+3):""',
      'f=n=>n?[...f(n-1),"#".padStart(n)]:[]',
      'n=>[...Array(n)].map((_,y,a)=>a.map((_,x)=>x-y?" ":"#"))',
      'n=>{for(i=0;i++<n;)console.log("#".padStart(i),"")}',
    ],
    [
      'f=n=>n?f(n-1)+"#\\n".padStart(n+2):""',
      'f=n=>n?f(n-1)+"\\n"+"#".padStart(n):""',
      'f=n=>n?f(n-1)+"#.\\n".padStart(n+2):""',
    ],
  ));

describe("a quine", () => {
  const quine = (config) => ({ config: { challenge: "quine", ...config } });
  const PROGRAM = "(f=_=>console.log(`(f=${f})()`))()";
  const FROM_FILE = 'console.log(require("fs").readFileSync(__filename)+"")';

  test.each(["function", "stdin"])("needs no reference or example, with io %s", async (io) => {
    const rows = await expectVerdicts(
      quine({ io }),
      ['f=_=>"f="+f', PROGRAM],
      [FROM_FILE, 'f=_=>""+f', "", '_=>require("fs").readFileSync(__filename)+""'],
    );
    expect(rows.v2.failure.message).toContain("may not read its own source");
  });

  test("on code.golf has no newline to spare", () =>
    expectVerdicts(
      quine({ io: "args", site: "code.golf" }),
      ["(f=_=>write(`(f=${f})()`))()"],
      ["(f=_=>print(`(f=${f})()`))()"],
    ));

  test("is returned unchanged by the minifier", async () => {
    const code = 'quine = () => "quine = " + quine';
    const root = workspace(puzzle({ ...quine({}), variants: { a: code } }));
    expect(await minified(root, "p")).toMatchObject({ code, restraint: "quine" });
  });
});

describe("a random output", () => {
  const die = { reference: "() => 1 + Math.floor(Math.random() * 6)", config: { challenge: "random" } };
  const shuffle = {
    reference:
      "(list) => list.map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item)",
    generator: "fc.tuple(fc.uniqueArray(fc.nat(99), { maxLength: 12 }))",
    examples: [{ args: [[1, 2, 3]], output: [3, 1, 2] }],
    config: { challenge: "random" },
  };

  test("must have the reference's outputs, in its proportions", () =>
    expectVerdicts(
      die,
      ["_=>Math.random()*6+1|0", "_=>Math.ceil((1-Math.random())*6)", "console.log(Math.random()*6+1|0)"],
      [
        "_=>4",
        "_=>Math.round(Math.random()*5)+1",
        "_=>Math.random()*6|0",
        "_=>Math.random()*6.003+1|0",
        "_=>this.x??=Math.random()*6+1|0",
        "i=0,_=>i++%6+1",
      ],
    ));

  test("gets the same verdict from the same seed", async () => {
    const root = workspace(puzzle({ ...die, variants: { a: "_=>Math.round(Math.random()*5)+1" } }));
    const [first, second] = [await checkRows(root), await checkRows(root)];
    expect([first.a.failure, first.a.proof]).toEqual([second.a.failure, false]);
  });

  test("of a shuffle shows a bias, and the report says what is too many to count", async () => {
    const fair = "a=>a.map((_,i)=>[a[i],a[j]]=[a[j=Math.random()*-~i|0],a[i]])&&a";
    const variants = {
      fair,
      sorted: "a=>a.sort(_=>Math.random()-.5)",
      lossy: "a=>a.map(_=>a[Math.random()*a.length|0])",
    };
    const { stdout } = await golf(
      workspace(puzzle({ ...shuffle, variants })),
      "check",
      "--json",
      "--seed",
      "1",
      "--runs",
      "60",
    );
    const { results, notes } = JSON.parse(stdout);
    expect(verdictsOf(results)).toEqual({ fair: "pass", sorted: "wrong", lossy: "wrong" });
    expect(notes.map(({ message }) => message).join()).toMatch(/fair: .*too many to count.*checker/);
  });

  test("with countless outputs is legal where the checker says so", () =>
    expectVerdicts(
      {
        reference: "() => 2 * Math.floor(Math.random() * 1e9)",
        config: { challenge: "random" },
        files: { "cases/p/checker.ts": "export default (_, actual) => actual % 2 === 0;" },
      },
      ["_=>(Math.random()*1e9|0)*2"],
      ["_=>(Math.random()*1e9|0)*2+(Math.random()<.001)", "_=>(Math.random()*9e8|0)*2"],
    ));

  test("is minified, and stays fair", async () => {
    const { code, restraint } = await minified(workspace(puzzle(die)), "p");
    const faces = Array.from({ length: 600 }, (_, at) => answerOf(code.replace("Math.random()", (at + 0.5) / 600))());
    expect([code.length, restraint]).toEqual([22, null]);
    expect([1, 2, 3, 4, 5, 6].map((face) => faces.filter((one) => one === face).length)).toEqual(Array(6).fill(100));
  });
});

describe("restricted source", () => {
  test("fails at the forbidden character", async () => {
    const root = workspace(sumPuzzle({ plus: "(a,b)=>a+b", minus: "(a,b)=>a- -b" }, { forbid: "\\+" }));
    const rows = await checkRows(root);
    expect([verdictsOf(rows), rows.plus.failure.offset]).toEqual([{ plus: "forbidden", minus: "pass" }, 8]);
    expect((await golf(root, "check")).stdout).toMatch(/ \(a,b\)=>a\+b\n {26}\^/);
  });

  test.each([
    ["\\+", { a: "(left,right)=>{return left- -right}" }],
    ["[a-z]", { a: "(LEFT,RIGHT)=>LEFT+RIGHT" }],
    ["[a-z]", {}],
  ])("%s never comes out of the minifier", async (forbid, variants) => {
    const { code } = await minified(workspace(sumPuzzle(variants, { forbid })), "sum");
    expect([new RegExp(forbid).test(code), code.length <= 11]).toEqual([false, true]);
  });

  test("that the search cannot meet is a failure, with no code printed", async () => {
    const { status, stdout, stderr } = await golf(
      workspace(sumPuzzle({}, { forbid: "[=(]" })),
      "minify",
      "sum",
      "--steps",
      "500",
    );
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining('no way round "forbid"')]);
  });
});

describe("a complete puzzle", () => {
  test("is proved by its examples, and minified in full", async () => {
    const examples = [31, 28, 31, 30, 31, 30].map((output, index) => ({ args: [index + 1], output }));
    const root = workspace(
      puzzle({ examples, config: { complete: true }, variants: { a: "month=>[31,28,31,30,31,30,31,31][month-1]" } }),
    );
    expect((await checkRows(root)).a.proof).toBe(true);
    const { bytes, restraint, tested } = await minified(root, "p");
    expect([bytes <= 17, restraint, tested.proof]).toEqual([true, null, true]);
  });

  test.each([
    ["function", "cgcc"],
    ["stdin", "atcoder"],
    ["args", "code.golf"],
  ])("is one with no input, with io %s", async (io, site) => {
    const reference =
      'function count() { let text = ""; for (let n = 1; n <= 20; n++) text += `${n}\\n`; return text; }';
    const { restraint, tested, bytes } = await minified(workspace(puzzle({ reference, config: { io, site } })), "p");
    expect([restraint, tested.proof, bytes < 42]).toEqual([null, true, true]);
  });
});

test("ignoreCase ignores case, and nothing else", () =>
  expectVerdicts(
    {
      reference: "(n) => n.toString(16).toUpperCase()",
      generator: "fc.tuple(fc.nat(300))",
      config: { compare: { ignoreCase: true } },
    },
    ["n=>n.toString(16)"],
    ['n=>n.toString(16)+" "'],
  ));

test.each([
  [{ challenge: "decison" }, '"challenge"'],
  [{ chalenge: "decision" }, '"chalenge"'],
  [{ challenge: "decision", site: "atcoder" }, '"challenge"'],
  [{ challenge: "sequence" }, '"challenge": a sequence takes one'],
  [{ challenge: "quine", compare: { ignoreCase: true } }, '"compare.ignoreCase"'],
  [{ firstIndex: 1 }, '"firstIndex"'],
  [{ challenge: "sequence", firstIndex: 2 }, '"firstIndex"'],
  [{ conventions: ["printd"] }, '"conventions": unknown name "printd"; did you mean "printed"?'],
  [{ conventions: "printed" }, '"conventions"'],
  [{ conventions: ["swapped"] }, '"conventions"'],
  [{ conventions: ["printed"], site: "paiza" }, '"conventions"'],
  [{ forbid: "[" }, '"forbid"'],
  [{ forbid: "a*" }, '"forbid"'],
  [{ complete: "yes" }, '"complete"'],
])("the setting %j is an error", async (config, message) => {
  const { status, stderr } = await golf(workspace(sumPuzzle({ a: "(a,b)=>a+b" }, config)), "check");
  expect([status, stderr]).toEqual([2, expect.stringContaining("cases/sum/puzzle.json: ")]);
  expect(stderr).toContain(message);
});

test("a workspace whose own keys resemble settings still opens", async () => {
  const config = { challenge: "Add two numbers", completed: true, challenges: 3, convention: "see the thread" };
  expect((await golf(workspace(sumPuzzle({ a: "(a,b)=>a+b" }, config)), "check", "--runs", "0")).status).toBe(0);
});
