import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { CORES } from "../runner/slots.ts";
import {
  checkRows,
  GOLF,
  golf,
  minified,
  puzzle,
  REPOSITORY,
  startGolf,
  sumPuzzle,
  verdictsOf,
  workspace,
} from "./workspace.ts";

test("a huge result is a prompt failure, in text and in JSON", async () => {
  const variants = {
    shared: "n=>Array(n=1e4).fill(Array(n).fill(0))",
    deep: "n=>[...Array(40)].reduce(a=>[a,a],[])",
    circular: "n=>(a=[n],a[1]=a)",
    sparse: "n=>Array(2**32-1)",
    bigint: "n=>1n<<99999999n",
  };
  for (const compare of [{}, { ignoreOrder: true, loose: true }]) {
    const root = workspace(puzzle({ examples: [{ args: [1], output: [[1], [2]] }], variants, config: { compare } }));
    const { status, stdout } = await golf(root, "check");
    expect([status, stdout.length < 5000]).toEqual([1, true]);
    expect(new Set(Object.values(verdictsOf(await checkRows(root))))).toEqual(new Set(["wrong"]));
  }
});

test.each([
  ["cannot be parsed", "(word) => { const count = word.length; return [count / /x?/.test(word)]; }", "s=>[s.length]"],
  [
    "is wrong",
    "(word) => new (function () { return (parts) => [parts[0].length * word.length]; })()`a`",
    "s=>[s.length]",
  ],
])("a baseline that %s is at most a note", async (_, reference, a) => {
  const root = workspace({
    ...puzzle({ reference, generator: "fc.tuple(fc.string())", variants: { a } }),
    ...sumPuzzle({ b: "a=>b=>a+b" }),
  });
  const { status, stdout } = await golf(root, "check", "--json", "--runs", "20");
  const { results, notes } = JSON.parse(stdout);
  expect([status, verdictsOf(results)]).toEqual([0, { a: "pass", b: "pass" }]);
  expect(results.length + notes.filter(({ message }) => message.includes("baseline:")).length).toBe(6);
  expect((await minified(root, "p", "--from", "reference")).code).not.toBe("");
});

test("processes are bounded by the cores, not by the variants", async () => {
  const count = 4 * CORES + 16;
  const variants = Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`v${index}`, `(a,b)=>a+b+${index}*0`]),
  );
  const { child, done } = startGolf(workspace(sumPuzzle(variants)), "check", "--runs", "10");
  let most = 0;
  const sampling = setInterval(() => {
    const parents = execFileSync("ps", ["-eo", "ppid="], { encoding: "utf8" }).split("\n");
    most = Math.max(most, parents.filter((parent) => Number(parent) === child.pid).length);
  }, 100);
  const { stdout } = await done;
  clearInterval(sampling);
  expect(stdout).toContain(`${count + 2} passed`);
  expect(most).toBeLessThanOrEqual(2 * CORES + 5);
});

test("a failure that cannot be saved says so, once", async () => {
  const root = workspace(sumPuzzle({ capped: "(a,b)=>a<700?a+b:0" }));
  const { child, done } = startGolf(root, "check");
  // Permissions do not bind root, but nobody can write a file where a folder is.
  mkdirSync(join(root, `cases/sum/failures.json.${child.pid}.tmp`));
  const { stdout } = await done;
  expect(stdout.match(/saved/g)).toEqual(["saved"]);
  expect(stdout).toMatch(/not saved cases\/sum\/failures.json/);
});

test("a generator of huge inputs yields mostly small ones, and the largest too", async () => {
  const generator =
    "fc.integer({ min: 1, max: 200_000 }).chain((n) => fc.array(fc.nat(9), { minLength: n, maxLength: n })).map((items) => [items])";
  const reference = "(items) => { let most = 0; for (const item of items) if (item > most) most = item; return most; }";
  const root = workspace(puzzle({ reference, generator, variants: { spread: "a=>Math.max(...a)" } }));
  const { code, candidates } = await minified(root, "p", "--from", "reference");
  expect([code.includes("Math.max(..."), candidates > 500]).toEqual([false, true]);
});

test("a candidate whose lists grow into huge text does not stall the search", async () => {
  const reference = `(start) => {
    const rows = [[start, 0], [0, 0]];
    const queue = [0];
    for (const row of queue) if (rows[1][1] < 9) { rows[1][1] = rows[1][row] + rows[1][1] + 1; queue.push(row); }
    return rows;
  }`;
  const { bytes, starts, notes } = await minified(
    workspace(puzzle({ reference, generator: "fc.tuple(fc.nat(9))" })),
    "p",
  );
  expect([bytes < starts[1].size, notes]).toEqual([true, []]);
});

test("a puzzle that takes no input is not run on a drafted number", async () => {
  const root = workspace({});
  await golf(root, "new", "hi", "--site", "code.golf");
  writeFileSync(join(root, "reference/hi.ts"), 'export default (): string => "hi";');
  writeFileSync(join(root, "golfed/hi/first.js"), "print`hi`");
  expect((await checkRows(root)).first).toMatchObject({ ok: true, proof: true, tested: { examples: 1, generated: 0 } });
});

test("an older Node gets one line", () => {
  const root = workspace({ "old.cjs": 'Object.defineProperty(process.versions, "node", { value: "22.6.0" });' });
  const { status, stderr } = spawnSync(process.execPath, ["--require", join(root, "old.cjs"), GOLF, "check"], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, "golf: needs Node 20.19+, 22.13+ or 24+, and this is Node 22.6.0\n"]);
});

test.each([
  ["search", "minify"],
  ["hunter", "minify"],
  ["sandbox", "check"],
  ["oracle", "check"],
])("a %s process that cannot start is an error that names the cause", (child, command) => {
  const copy = workspace({ "package.json": { type: "module" } });
  cpSync(join(REPOSITORY, "harness/dist"), join(copy, "dist"), { recursive: true });
  symlinkSync(join(REPOSITORY, "node_modules"), join(copy, "node_modules"));
  writeFileSync(join(copy, `dist/${child}.js`), 'throw new Error("a part is missing");');
  const options = { cwd: workspace(sumPuzzle({ a: "(a,b)=>a+b" })), encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(copy, "dist/golf.js"), command, "sum"], options);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(new RegExp(`golf: the ${child} process cannot start on Node .*: Error: a part is missing\n$`));
});

test.each(["check", "answer"])("a slow %s shows its progress", async (command) => {
  const root = workspace(sumPuzzle({ loop: "(a,b)=>{for(;;);}" }, { limits: { timeMs: 600_000 } }));
  const { child, output, done } = startGolf(root, command, "sum");
  await vi
    .waitFor(() => expect(output.stderr).toMatch(/^sum: 0 of \d+ generated inputs/), { timeout: 60_000 })
    .finally(() => child.kill("SIGINT"));
  expect((await done).stderr).toBe("");
});
